// The card that the cursor is in, and its upgrade, as the game draws them.
import { type Desk, oneAtATime } from "../desk.ts";
import { find } from "../dom.ts";
import { type Checked, entryAt, folderOf, idsOf, placed, WORK_FOLDER } from "../engine/reports.ts";
import type { Runner } from "../engine/runner.ts";

const SHEET = `${WORK_FOLDER}/face.png`;

export function showFace(desk: Desk, runner: Runner): void {
  const image = find("face", HTMLImageElement);
  let shown: { good?: Checked | undefined; id?: string | undefined } = {};

  function cardToShow(good: Checked): string | undefined {
    const cards = idsOf(good, "cards");
    const { path, cursor } = desk;
    const entry = entryAt(good, path.value, cursor.value.line);
    if (entry?.section === "cards") return entry.id;
    const inFile = good.entries.filter((one) => one.section === "cards" && one.path === path.value);
    const near = inFile.length > 0 ? inFile.map(({ id }) => id) : cards;
    return near.find((id) => id === shown.id) ?? near[0];
  }

  async function draw(good: Checked, id: string): Promise<Uint8Array<ArrayBuffer> | undefined> {
    const options = ["--pack", folderOf(good.pack), "--upgrades", "--width=360", "--out", SHEET];
    const job = { args: ["cards", ...options, "--", id], files: placed(good.pack), read: [SHEET] };
    // If the program has failed, the list of problems says so.
    return (await runner.run(job).catch(() => undefined))?.read[0];
  }

  const update = oneAtATime(async () => {
    const good = desk.good.value;
    const id = good && cardToShow(good);
    if (good === shown.good && id === shown.id) return;
    shown = { good, id };
    const png = good && id !== undefined ? await draw(good, id) : undefined;
    URL.revokeObjectURL(image.src);
    image.hidden = !png;
    find("no-face").hidden = !!png;
    if (!png) return;
    image.src = URL.createObjectURL(new Blob([png], { type: "image/png" }));
    image.alt = `The card ${id ?? ""}`;
  });
  desk.good.watch(update);
  desk.cursor.watch(update);
}
