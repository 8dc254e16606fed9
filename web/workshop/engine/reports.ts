// What the program's commands print with --json.
import type { Files, Pack } from "../pack/pack.ts";
import type { Runner } from "./runner.ts";

interface Written {
  file: string;
  line: number;
  column: number;
}

export interface Spot extends Written {
  /** In the pack; none for a file of the base pack, or the pack as a whole. */
  path: string | undefined;
}

export interface Problem extends Spot {
  severity: "error" | "warning";
  length: number;
  message: string;
  remedy: string;
}

export interface Entry extends Spot {
  section: string;
  id: string;
  is_upgrade: boolean;
}

export interface Checked {
  pack: Pack;
  errors: number;
  warnings: number;
  problems: Problem[];
  entries: Entry[];
}

export interface Failure extends Spot {
  scenario: string;
  step: number;
  expected: string;
  actual: string;
}

export interface Tested {
  passed: number;
  failed: number;
  failures: Failure[];
}

/** Holds all that the workshop gives the program. */
export const WORK_FOLDER = "/work";

export const folderOf = (pack: Pack): string => `${WORK_FOLDER}/packs/${pack.name}`;

/** By their paths in the program's memory. */
export const placed = (pack: Pack, files: Files = pack.files): Files =>
  new Map(Array.from(files, ([path, bytes]) => [`${folderOf(pack)}/${path}`, bytes]));

function locate<Item extends Spot>(pack: Pack, items: Item[]): Item[] {
  const folder = `${folderOf(pack)}/`;
  return items.map((item) => ({
    ...item,
    path: item.file.startsWith(folder) ? item.file.slice(folder.length) : undefined,
  }));
}

export async function check(runner: Runner, pack: Pack): Promise<Checked> {
  const args = ["check", folderOf(pack), "--json", "--entries"];
  const report = await runner.json<Checked>({ args, files: placed(pack) });
  const [problems, entries] = [locate(pack, report.problems), locate(pack, report.entries)];
  return { ...report, pack, problems, entries };
}

export async function test(runner: Runner, pack: Pack): Promise<Tested> {
  const args = ["test", folderOf(pack), "--json"];
  const report = await runner.json<Tested>({ args, files: placed(pack) });
  return { ...report, failures: locate(pack, report.failures) };
}

/** The ids of a section, without upgrades: the pack's own, or the base pack's. */
export function idsOf(
  checked: Checked | undefined,
  section: string,
  whose: "own" | "base" = "own",
) {
  return (checked?.entries ?? [])
    .filter((entry) => entry.section === section && !entry.is_upgrade)
    .filter((entry) => (entry.path !== undefined) === (whose === "own"))
    .map((entry) => entry.id);
}

/** The entry that this line of the pack belongs to. */
export function entryAt(checked: Checked, path: string, line: number): Entry | undefined {
  return checked.entries
    .filter((entry) => entry.path === path && entry.line <= line && !entry.is_upgrade)
    .sort((a, b) => a.line - b.line)
    .at(-1);
}
