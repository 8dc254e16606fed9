import { strFromU8, unzipSync } from "fflate";
import assert from "node:assert/strict";
import { randomBytes } from "node:crypto";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import type { Page } from "playwright-core";
import { openSite } from "./site.ts";
import { GameWindow } from "./window.ts";

const RUN = "/data/run.yaml";

async function beginRun(game: GameWindow): Promise<void> {
  // The seed comes from here.
  await game.page.evaluate(() => {
    crypto.getRandomValues = (array) => array;
  });
  await game.click("New run", "Skip it", "Strength", "Juggernaut", "Dexterity", "Begin");
}

async function reachFight(game: GameWindow): Promise<void> {
  for (let left = 20; game.view.screen !== "run fight"; --left) {
    assert.ok(left > 0, game.view.text);
    await (game.find("Way 1") ? game.click("Way 1") : game.press("Enter"));
  }
}

async function exportSaves(page: Page, from: string): Promise<Buffer> {
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.click(`${from} .export`),
  ]);
  return readFileSync(await download.path());
}

async function choose(page: Page, dialog: string, name: string, buffer: Buffer): Promise<void> {
  await page.locator(`${dialog}[open] input`).setInputFiles({ name, mimeType: "", buffer });
}

test("a run outlasts a reload, a second tab and a closed one, and moves by export", async (t) => {
  const site = await openSite(t);
  const first = await GameWindow.open(site);
  await beginRun(first);
  await reachFight(first);
  await first.followHint();
  const saved = await first.readFile(RUN);
  const hand = (game: GameWindow) => game.view.widgets.map(({ label }) => label).sort();
  const shown = hand(first);

  await first.restart();
  await first.click("Continue");
  assert.equal(first.view.screen, "run fight");
  assert.deepEqual(hand(first), shown);
  assert.equal(await first.readFile(RUN), saved);
  await first.followHint();
  const further = await first.readFile(RUN);
  assert.notEqual(further, saved);

  // The first tab hears nothing of the second, as if it were frozen, and then writes.
  await site.context.addInitScript(() => {
    BroadcastChannel.prototype.postMessage = () => undefined;
  });
  const second = await GameWindow.open(site);
  await first.page.evaluate((path) => globalThis.tickclash?.write(path, "stale"), RUN);
  await first.page.getByText("Tickclash is open in another tab").waitFor();
  await first.page.close();
  await second.page.evaluate(() => globalThis.tickclash?.write("/data/records/é.txt", "kept"));
  await second.page.close();

  const third = await GameWindow.open(site);
  assert.equal(await third.readFile(RUN), further);
  await third.click("Saves");
  const zip = await exportSaves(third.page, "#saves");
  const exported = (path: string) => strFromU8(unzipSync(zip)[path] ?? assert.fail(path));
  assert.equal(exported("tickclash/run.yaml"), further);
  assert.equal(exported("tickclash/records/é.txt"), "kept");
  await third.page.close();

  const elsewhere = await GameWindow.open(await openSite(t));
  await elsewhere.click("Saves");
  await choose(elsewhere.page, "#saves", "run.yaml", Buffer.from(further.slice(0, -20)));
  await elsewhere.page.getByText("run.yaml has been cut short. Nothing was changed.").waitFor();
  await choose(elsewhere.page, "#saves", "saves.zip", zip);
  await elsewhere.restart(() => elsewhere.page.getByText("Import and restart").click());
  await elsewhere.click("Continue");
  assert.equal(elsewhere.view.screen, "run fight");
  assert.equal(await elsewhere.readFile(RUN), further);
});

test("full storage is told of and made good, and a mod is added", async (t) => {
  const site = await openSite(t);
  const browser = await site.context.newCDPSession(await site.context.newPage());
  const { origin } = site.url;
  await browser.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 200_000 });
  const first = await GameWindow.open(site);
  const { page } = first;
  await first.click("Mods", "Add or remove");
  const mod = `# ${randomBytes(300_000).toString("hex")}\ncards: {}`;
  await choose(page, "#mods", "mine.yaml", Buffer.from(mod));
  await page.getByText("storage is full").waitFor();

  await browser.send("Storage.overrideQuotaForOrigin", { origin });
  await choose(page, "#mods", "other.yaml", Buffer.from("cards: {}"));
  await page.locator("#warning").waitFor({ state: "hidden" });

  const second = await GameWindow.open(site);
  await page.getByText("Tickclash is open in another tab").waitFor();
  assert.ok((await second.readFile("/data/mods/mine.yaml")) === mod);
  await second.click("Mods");
  assert.match(second.view.text, /mine/);
});

test("where storage is refused, the game says so and plays, and can export", async (t) => {
  const site = await openSite(t);
  await site.context.addInitScript(() => {
    indexedDB.open = () => {
      throw new DOMException("denied", "SecurityError");
    };
  });
  const game = await GameWindow.open(site);
  await game.page.getByText("does not let the game store anything").waitFor();
  await beginRun(game);
  const run = unzipSync(await exportSaves(game.page, "#warning"))["tickclash/run.yaml"];
  assert.match(strFromU8(run ?? assert.fail()), /^format: tickclash-run/m);
});
