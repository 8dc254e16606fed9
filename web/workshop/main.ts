// The workshop: puts its panels on one desk.
import reference from "../../docs/reference.md";
import schema from "../../schema/pack.schema.json" with { type: "json" };
import { BASE_FOLDER } from "../src/engine.ts";
import { Desk } from "./desk.ts";
import { find, messageOf, steerTabs } from "./dom.ts";
import { Editor } from "./editor/editor.ts";
import { Vocabulary } from "./editor/words.ts";
import { Runner } from "./engine/runner.ts";
import { isPicture } from "./pack/pack.ts";
import { Compare } from "./panels/compare.ts";
import { showFace } from "./panels/face.ts";
import { Fight } from "./panels/fight.ts";
import { offerFiles } from "./panels/files.ts";
import { Packs } from "./panels/packs.ts";
import { keepChecking } from "./panels/problems.ts";
import { offerRecipes } from "./panels/recipes.ts";
import { offerScenarios } from "./panels/scenarios.ts";

const FONTS = [
  { file: "Inter-Medium.otf", family: "Game Text", weight: "400" },
  { file: "Inter-Bold.otf", family: "Game Text", weight: "700" },
  { file: "LinLibertine_RB.otf", family: "Game Title", weight: "700" },
];

/** Takes the game's fonts for the page, and returns the paths of its pictures. */
async function borrowLook(runner: Runner): Promise<string[]> {
  const { read, listed } = await runner.run({
    read: FONTS.map(({ file }) => `${BASE_FOLDER}/fonts/${file}`),
    list: `${BASE_FOLDER}/content/art`,
  });
  for (const [at, { family, weight }] of FONTS.entries()) {
    if (read[at]) document.fonts.add(new FontFace(family, read[at], { weight }));
  }
  return listed.map((path) => `art/${path}`);
}

function learnIds(desk: Desk, words: Vocabulary, art: string[]): void {
  desk.checked.watch((checked) => {
    // A half-typed file cannot be read, and its ids are still wanted.
    const entries = [...(checked?.entries ?? []), ...(desk.good.value?.entries ?? [])];
    const sections = Map.groupBy(entries, ({ section }) => section);
    const ids = new Map(Array.from(sections, ([name, own]) => [name, own.map(({ id }) => id)]));
    words.ids = ids.set("art", [...desk.pack.value.files.keys(), ...art].filter(isPicture));
  });
}

function offerTools(): void {
  const tabs = [...find("tools").querySelectorAll<HTMLElement>("[role=tab]")];
  for (const chosen of tabs) {
    chosen.onclick = () => {
      for (const tab of tabs) {
        tab.ariaSelected = String(tab === chosen);
        tab.tabIndex = tab === chosen ? 0 : -1;
        find(tab.getAttribute("aria-controls") ?? "").hidden = tab !== chosen;
      }
    };
  }
  steerTabs(find("tools"));
}

function offerKeys(editor: Editor, fight: Fight): void {
  const buttons = new Map(Object.entries({ s: "save", o: "open", Enter: "run-tests" }));
  const onKey = (event: KeyboardEvent) => {
    const button = event.ctrlKey || event.metaKey ? buttons.get(event.key) : undefined;
    if ((!button && event.key !== "F6") || document.querySelector("dialog")) return;
    event.preventDefault();
    event.stopPropagation();
    if (button) find(button).click();
    else (fight.hasFocus ? editor : fight).focus();
  };
  addEventListener("keydown", onKey, true);
}

const desk = new Desk();
const download = find("download", HTMLProgressElement);
const runner = new Runner({ onDownload: (share) => (download.value = share) });
const words = new Vocabulary(schema, reference);
const editor = new Editor(desk, words);
const fight = new Fight(desk);
const art: string[] = [];
borrowLook(runner)
  .then((paths) => art.push(...paths))
  .catch((error: unknown) => {
    find("cover-words").textContent = `The game could not be loaded: ${messageOf(error)}`;
  })
  .finally(() => (download.hidden = true));

keepChecking(desk, runner, editor);
learnIds(desk, words, art);
showFace(desk, runner);
offerFiles(desk, editor, fight);
offerRecipes(desk, fight);
offerScenarios(desk, runner, editor, fight);
new Compare(desk, fight);
offerTools();
offerKeys(editor, fight);
await new Packs(desk).begin();
