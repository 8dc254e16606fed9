import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { openSite, ROOT, SITE_FOLDER } from "./site.ts";
import { GameWindow } from "./window.ts";

const MOST_BYTES_BEFORE_TITLE = 8_000_000;

declare global {
  /** Whether each sound that has begun loops. */
  var heard: boolean[];
}

test("the tutorial is played to its end, with sound, after a small download", async (t) => {
  const site = await openSite(t);
  const fetched: string[] = [];
  site.context.on("request", (request) => {
    fetched.push(new URL(request.url()).pathname.slice(site.url.pathname.length) || "index.html");
  });
  await site.context.addInitScript(() => {
    globalThis.heard = [];
    globalThis.AudioBufferSourceNode = class extends AudioBufferSourceNode {
      override start(when?: number) {
        if (this.buffer?.getChannelData(0).some((sample) => sample > 0.01)) heard.push(this.loop);
        super.start(when);
      }
    };
  });
  const game = await GameWindow.open(site);

  const size = (path: string) => gzipSync(readFileSync(resolve(SITE_FOLDER, path))).length;
  const bytes = [...new Set(fetched)].reduce((sum, path) => sum + size(path), 0);
  t.diagnostic(`${bytes} bytes before the title`);
  assert.ok(fetched.includes("engine/tickclash.wasm"));
  assert.ok(bytes <= MOST_BYTES_BEFORE_TITLE, `${bytes} bytes: ${fetched.join(", ")}`);
  assert.deepEqual(await game.page.evaluate(() => heard), []);

  await game.click("Tutorial", "Next", "Next", "Jab", "Thief", "Guard", "Guard", "Strike", "Thief");
  await game.click("Next", "Heavy Blow", "Thief");
  assert.match(game.view.text, /Clash also breaks one pip/);
  await game.click("Next", "Next", "Next");
  for (let left = 40; !game.find("Continue") && left > 0; --left) await game.followHint();
  assert.match(game.view.text, /Victory/);
  await game.click("Continue");
  assert.match(await game.readFile("/data/profile.yaml"), /tutorial_done: true/);

  await game.page.waitForFunction(() => heard.includes(true) && heard.includes(false));
  assert.ok(fetched.some((path) => path.endsWith(".ogg")));
  assert.deepEqual(
    fetched.filter((path) => path.endsWith(".ttf")),
    [],
  );
});

test("the results are those of Linux", async (t) => {
  const native = process.env.TICKCLASH_NATIVE ?? resolve(ROOT, "build/release/tickclash");
  const { page } = await GameWindow.open(await openSite(t));
  const run = async (args: string[]) => {
    const outcome = await page.evaluate((all) => globalThis.tickclash?.run(all), args);
    assert.equal(outcome?.status, 0, JSON.stringify(outcome));
    return outcome.stdout;
  };
  const signatures = (json: string) => json.match(/"signature".*/g) ?? assert.fail(json);
  for (const [command, part] of [
    ["sim --runs 180 --bot greedy --seed 7 --json", signatures],
    ["sim --runs 4 --bot planner --seed 7 --json", signatures],
    ["arena --matches 200 --seed 7", String],
  ] as const) {
    const args = command.split(" ");
    const expected = execFileSync(native, [...args, "--base-pack", ROOT], { encoding: "utf8" });
    assert.deepEqual(part(await run(args)), part(expected), command);
  }
  assert.match(await run(["test"]), /[1-9]\d* passed/);
});

test("a tablet plays by touch, in WebGL at its own density", async (t) => {
  const viewport = { width: 800, height: 560 };
  const site = await openSite(t, { viewport, deviceScaleFactor: 1.5, hasTouch: true, webgl: true });
  // The game would pass over this graphics card, which is emulated.
  await site.context.addInitScript(() => {
    // eslint-disable-next-line @typescript-eslint/unbound-method
    HTMLCanvasElement.prototype.getContext = new Proxy(HTMLCanvasElement.prototype.getContext, {
      apply: (call, canvas, [kind, wishes]: [string, object?]): unknown =>
        Reflect.apply(call, canvas, [kind, { ...wishes, failIfMajorPerformanceCaveat: false }]),
    });
  });
  const game = await GameWindow.open(site);
  const { page } = game;
  const hasPixels = (size: string) =>
    page.waitForFunction((wanted) => {
      const canvas = document.querySelector("canvas");
      return canvas?.getContext("webgl") && `${canvas.width}x${canvas.height}` === wanted;
    }, size);
  await hasPixels("1200x840");

  await game.tap("Settings", "Fullscreen");
  await page.waitForFunction(() => document.fullscreenElement);
  await page.evaluate(() => document.exitFullscreen());
  await page.waitForFunction(() =>
    globalThis.tickclash?.readText("/data/settings.yaml").includes("fullscreen: false"),
  );
  await game.tap("Done");

  const before = game.find("Tutorial");
  await page.setViewportSize({ width: 640, height: 400 });
  await hasPixels("960x600");
  await game.until(() => game.find("Tutorial")?.x !== before?.x);

  const device = await site.context.newCDPSession(page);
  const swipe = async (...path: { x: number; y: number }[][]) => {
    // Sent at once, since a busy machine would otherwise make a long press of it.
    const kinds = path.map((_, at) => (at === 0 ? "touchStart" : "touchMove"));
    await Promise.all([
      ...kinds.map((type, at) =>
        device.send("Input.dispatchTouchEvent", { type, touchPoints: path[at] ?? [] }),
      ),
      device.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] }),
    ]);
  };
  await game.tap("Tutorial", "Next", "Next", "Jab");
  assert.match(game.view.text, /Tap a target/);
  await game.act(() =>
    swipe([
      { x: 300, y: 150 },
      { x: 340, y: 150 },
    ]),
  );
  assert.match(game.view.text, /Choose a card/);
  const way = [[await game.placeOf("Jab")], [await game.placeOf("Thief")]];
  await game.act(() => swipe(...way));
  assert.match(game.view.text, /Three ticks have passed/);
});
