// The workshop in real Chromium, used as a designer would.
import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import type { BrowserContext, Page } from "playwright-core";
import { readZip, writeZip } from "../../workshop/pack/archive.ts";
import { writeLink } from "../../workshop/pack/link.ts";
import { encode, makePack } from "../../workshop/pack/pack.ts";
import { openSite } from "../site.ts";

async function visit(context: BrowserContext, site: URL, hash = ""): Promise<Page> {
  const page = await context.newPage();
  page.setDefaultTimeout(60_000);
  await page.goto(new URL(`workshop/${hash}`, site).href);
  await page.locator("#files [role=tab]").first().waitFor();
  return page;
}

/** For tests that need only the page: they save the time that the game takes to start. */
const withoutGame = (context: BrowserContext) =>
  context.route("**/engine/*", (route) => route.abort());

const press = (page: Page, name: string) => page.getByRole("button", { name }).first().click();
const sees = (page: Page, selector: string, hasText: string | RegExp) =>
  page.locator(selector, { hasText }).first().waitFor();
const fightShows = (page: Page, hasText: string | RegExp) =>
  page.frameLocator("iframe").locator("canvas", { hasText }).waitFor();

/** Types over the end of the first line that holds `old`, from there on. */
async function retype(page: Page, old: string, text: string): Promise<void> {
  const line = page.locator(".cm-line", { hasText: old }).first();
  const before = (await line.textContent()) ?? "";
  await line.click();
  await page.keyboard.press("Control+Home");
  const number = (await page.locator(".cm-line").allTextContents()).indexOf(before);
  for (let step = 0; step < number; ++step) await page.keyboard.press("ArrowDown");
  await page.keyboard.press("Shift+End");
  await page.keyboard.insertText(before.replace(old, text));
}

const facePixels = (page: Page) =>
  page.locator("#face").evaluate(async (image: HTMLImageElement) => {
    await image.decode();
    const canvas = Object.assign(document.createElement("canvas"), { width: 200, height: 140 });
    canvas.getContext("2d")?.drawImage(image, 0, 0, 200, 140);
    return canvas.toDataURL();
  });

test("a designer writes a card, and tests it", async (t) => {
  const { context, url } = await openSite(t, { reducedMotion: "reduce" });
  const page = await visit(context, url);

  await t.test("an edit changes the card's face, and replays the fight", async () => {
    await fightShows(page, "Riposte");
    const face = await facePixels(page);
    const address = await page.locator("#face").getAttribute("src");
    await page.keyboard.press("F6");
    await page.keyboard.press("1");
    await page.keyboard.press("Enter");
    await fightShows(page, "36/45");
    await retype(page, "value: 9", "value: 14");
    await fightShows(page, "31/45");
    await page.locator(`#face:not([src="${address ?? ""}"])`).waitFor();
    assert.notEqual(await facePixels(page), face);
  });

  await t.test("an error stands at its place, and the last good fight stays", async () => {
    await retype(page, "ticks: 10", "tick: 10");
    await sees(page, "#problems", /cards.yaml:7.*unknown key 'tick'.*did you mean 'ticks'/);
    await sees(page, ".cm-lintRange-error", /^tick$/);
    await page.locator("#stale").waitFor();
    await fightShows(page, "31/45");
    await page.keyboard.press("Control+z");
    await sees(page, "#verdict", "No problems");
  });

  await t.test("the sandbox's Save makes the fight a scenario of the pack", async () => {
    const { width = 0, height = 0 } = (await page.locator("iframe").boundingBox()) ?? {};
    await page.locator("iframe").click({ position: { x: width * 0.8, y: height * 0.03 } });
    await sees(page, ".cm-content", /saved_fight:.*my_brute.hp == 31/);
    await press(page, "Delete this file");
    await page.getByRole("dialog").getByRole("button", { name: "Delete" }).click();
    await sees(page, ".cm-content", "my_riposte:");
  });

  await t.test("the scenarios run, and a failure gives its values", async () => {
    await page.keyboard.press("Control+Enter");
    await sees(page, "#test-summary", "1 passed, 0 failed");
    await retype(page, "ticks: 10", "ticks: 11");
    await press(page, "Run scenarios");
    await press(page, "expected player.hp == 40, but player.hp is 32");
    await sees(page, ".cm-activeLine", "expect:");
  });

  await t.test("a new card is dealt, and words are completed and explained", async () => {
    await press(page, "New card");
    await page.keyboard.type("Sizzle\nrar");
    await sees(page, ".cm-completionInfo", "How often it is offered");
    await page.locator(".cm-tooltip-autocomplete li", { hasText: "rarity" }).click();
    await page.locator(".cm-tooltip-autocomplete li", { hasText: "uncommon" }).click();
    await sees(page, ".cm-line", "rarity: uncommon");
    await fightShows(page, "Sizzle");
    await page.locator(".cm-content").getByText("effects", { exact: true }).first().hover();
    await sees(page, ".explanation", "What it does on landing");
  });

  await t.test("a comparison shows progress, can be cancelled, and gives its result", async () => {
    await page.getByRole("tab", { name: "Compare" }).click();
    await page.getByLabel("The change").selectOption("number");
    await page.getByLabel("Path of the number").fill("enemies.my_brute.hp");
    await page.getByLabel("Other value").fill("120");
    await page.getByLabel("How many").fill("100000");
    await press(page, "Compare");
    await sees(page, "#compare-step", /^[1-9]\d* of 100000/);
    await press(page, "Cancel");
    await sees(page, "#compare-result", "Cancelled");
    await page.getByLabel("How many").fill("10");
    await press(page, "Compare");
    await sees(page, "#compare-result tr", /^Ticks a fight[\d.]+\+\d/);
    await sees(page, "#compare-result", /10 came out differently.*did not learn/);
    await page.getByLabel("The change").selectOption("card");
    await page.getByLabel("Card", { exact: true }).selectOption("my_card");
    await press(page, "Compare");
    await sees(page, "#compare-result", /one my_card in each starter deck; [1-9]\d* came out/);
  });

  await t.test("an example of the cookbook plays its scenario", async () => {
    await page.getByRole("tab", { name: "Cookbook" }).click();
    await press(page, "Charge for as long as you like");
    await sees(page, ".cm-content", "cb_longbow:");
    await fightShows(page, "80/100");
  });
});

test("a shared link opens as data, and is kept only when asked", async (t) => {
  const { context, url } = await openSite(t, { reducedMotion: "reduce" });
  const markup = "<img src=x onerror=alert(1)>";
  const yaml = `cards: {gift: {name: Gift, ticks: 3, effects: [], art: "${markup}.svg"}}`;
  const pack = makePack("gift", [[`${markup}.yaml`, encode(yaml)]]);
  const page = await visit(context, url, writeLink(pack));
  await fightShows(page, "Gift");
  await sees(page, "#problems", markup);
  await sees(page, "#files", markup);
  assert.equal(await page.locator("img[src=x]").count(), 0);

  await retype(page, "ticks: 3", "ticks: 4");
  const stored = await context.storageState({ indexedDB: true });
  assert.deepEqual(stored.origins, []);
  await press(page, "Keep a copy");
  await sees(page, "#keeping", "Kept in this browser");
  await withoutGame(context);
  await page.reload();
  await sees(page, ".cm-content", "ticks: 4");

  await press(page, "Share link");
  const link = new URL(await page.getByRole("textbox", { name: "Link" }).inputValue());
  await sees(await visit(context, url, link.hash), ".cm-content", "ticks: 4");
  await sees(await visit(context, url, link.hash.slice(0, -9)), "dialog", "The link is cut off");
});

test("work is not lost", async (t) => {
  const { context, url } = await openSite(t);
  await withoutGame(context);

  await t.test("to a reload, or to a second tab", async () => {
    const first = await visit(context, url);
    await retype(first, "name: Riposte", "name: Kept");
    await sees(first, "#keeping", "Kept in this browser");
    const second = await visit(context, url);
    await retype(second, "name: Kept", "name: Second");
    await sees(await visit(context, url), ".cm-content", "name: Second");
    // Here every tab has the focus, as if the first had not caught up on getting it back.
    await retype(first, "name: Kept", "name: First");
    await sees(first, "#banner", "Another tab changed this pack too");
    await press(first, "My packs");
    await sees(first, ".drafts", "my_pack_2");
    await Promise.all([first.reload(), second.reload()]);
    await sees(first, ".cm-content", "name: First");
    await sees(second, ".cm-content", "name: Second");
  });

  await t.test("on its way from a file and back", async () => {
    const old = Uint8Array.from(Buffer.from("\ufeff# épée\r\n", "utf16le"));
    const pack = makePack("mod", [
      ["old.yaml", old],
      ["art/a.png", Uint8Array.of(137, 0, 255)],
    ]);
    const page = await visit(context, url);
    const [chooser] = await Promise.all([page.waitForEvent("filechooser"), press(page, "Open…")]);
    await chooser.setFiles({
      name: "mod.zip",
      mimeType: "application/zip",
      buffer: Buffer.from(writeZip(pack)),
    });
    await sees(page, ".cm-content", "# épée");
    const [saved] = await Promise.all([page.waitForEvent("download"), press(page, "Save as file")]);
    assert.deepEqual(readZip("", await readFile(await saved.path())), pack);
  });

  await t.test("unannounced, when storage is refused", async () => {
    await context.addInitScript(() => {
      IDBFactory.prototype.open = () => {
        throw new DOMException("refused", "SecurityError");
      };
    });
    const page = await visit(context, url);
    await retype(page, "name: Riposte", "name: Fragile");
    await sees(page, "#banner", "storage is full or refused");
    await press(page, "My packs");
    await press(page, "New pack");
    await press(page, "Stay");
    await sees(page, ".cm-content", "name: Fragile");
  });
});
