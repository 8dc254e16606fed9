// Turns the files that a player chooses into files of the data folder. Each refusal is an Error
// whose message is for the player.
import { unzipSync } from "fflate";
import type { Contents } from "./storage.ts";

export interface Chosen {
  name: string;
  bytes: Uint8Array;
}

export const MOST_BYTES = 100_000_000;
const MOST_FILES = 20_000;
export const TOO_LARGE = `more than ${MOST_BYTES / 1e6} MB or ${MOST_FILES} files`;

/** Any of these marks a data folder. */
const MAIN_FILES = ["profile.yaml", "run.yaml", "settings.yaml", "mods.yaml", "theme.cfg"];
const SIDE_FILE = /^(profile|run)\.(backup|kept-\d+|finished-\d+)\.yaml$/;

function isZip({ name, bytes }: Chosen): boolean {
  return /\.zip$/i.test(name) || (bytes[0] === 0x50 && bytes[1] === 0x4b && bytes[2] === 3);
}

function unzip({ name, bytes }: Chosen): Contents {
  let size = 0;
  let count = 0;
  const tooLarge = () => size > MOST_BYTES || count > MOST_FILES;
  let entries;
  try {
    // Once only to count, so that nothing is unpacked of an archive that is too large.
    unzipSync(bytes, {
      filter(entry) {
        size += Math.max(entry.size, entry.originalSize);
        if (++count > MOST_FILES) throw new RangeError(TOO_LARGE);
        return false;
      },
    });
    if (!tooLarge()) entries = unzipSync(bytes);
  } catch (error) {
    if (!tooLarge()) throw new Error(`${name} is not a zip, or is damaged.`, { cause: error });
  }
  if (!entries) throw new Error(`${name} holds ${TOO_LARGE}.`);

  const contents: Contents = new Map();
  for (const [entry, data] of Object.entries(entries)) {
    const parts = entry.split(/[/\\]/).filter((part) => part !== "" && part !== ".");
    if (parts.includes("..")) throw new Error(`${name} holds a path that leads out of it.`);
    const litter = parts.some((part) => part.startsWith(".") || part === "__MACOSX");
    if (!litter && parts.length > 0 && !/[/\\]$/.test(entry)) contents.set(parts.join("/"), data);
  }
  return contents;
}

function within(contents: Contents, folder: string): Contents {
  const inside = [...contents].filter(([path]) => path.startsWith(folder));
  return new Map(inside.map(([path, bytes]) => [path.slice(folder.length), bytes]));
}

function folderOf(path: string): string {
  return path.slice(0, path.lastIndexOf("/") + 1);
}

/** "profile" or "run", if the file is a whole one. The game judges the rest when it opens it. */
function kindOfSave({ name, bytes }: Chosen): string | undefined {
  // Without its zeros and its mark, UTF-16 is near enough to UTF-8 for this.
  const text = new TextDecoder().decode(bytes.filter((byte) => byte !== 0 && byte < 0xfe));
  const kind = /^format: +["']?tickclash-(profile|run)["']?\s*$/m.exec(text)?.[1];
  if (kind && !/^end: +["']?here\b/m.test(text)) throw new Error(`${name} has been cut short.`);
  return kind;
}

function savesInZip(file: Chosen): Contents {
  const all = unzip(file);
  const [folder] = [...all.keys()]
    .filter((path) => MAIN_FILES.includes(path.slice(folderOf(path).length)))
    .map(folderOf)
    .sort((a, b) => a.length - b.length);
  if (folder === undefined) throw new Error(`${file.name} holds no profile, run or settings.`);
  const contents = within(all, folder);
  contents.delete("lock");
  for (const kind of ["profile", "run"]) {
    const bytes = contents.get(`${kind}.yaml`);
    const name = `${kind}.yaml in ${file.name}`;
    if (bytes && kindOfSave({ name, bytes }) !== kind) throw new Error(`${name} is not a ${kind}.`);
  }
  return contents;
}

/** A save is known by its content, since browsers rename a download to "run (1).yaml". */
function placeOf(file: Chosen, all: Chosen[]): string {
  const side = SIDE_FILE.exec(file.name)?.[1];
  if (side && all.some(({ name }) => name === `${side}.yaml`)) return file.name;
  const kind = kindOfSave(file);
  if (kind) return `${kind}.yaml`;
  if (MAIN_FILES.slice(2).includes(file.name)) return file.name;
  throw new Error(`${file.name} is not a saved run, a profile or settings.`);
}

/** From a zip of a data folder, or some of its files. */
export function readSaves(chosen: Chosen[]): Contents {
  const contents: Contents = new Map();
  for (const file of chosen.filter(({ name }) => name !== "lock")) {
    const found = isZip(file) ? savesInZip(file) : [[placeOf(file, chosen), file.bytes] as const];
    for (const [path, bytes] of found) {
      if (contents.has(path)) throw new Error(`Two of these would be ${path}. Choose one.`);
      contents.set(path, bytes);
    }
  }
  if (contents.size === 0) throw new Error("There are no saves among these.");
  return contents;
}

/** From a zip or one YAML file: its name in the mods folder, and its files by their paths there. */
export function readMod(file: Chosen): { name: string; contents: Contents } {
  const isYaml = (path: string) => /\.ya?ml$/i.test(path);
  const own = file.name.replace(/^\.+/, "");
  if (!isZip(file)) {
    if (!isYaml(own)) throw new Error(`${file.name} is neither a zip nor a .yaml file.`);
    return { name: own, contents: new Map([[own, file.bytes]]) };
  }
  const all = unzip(file);
  const paths = [...all.keys()];
  if (!paths.some(isYaml)) throw new Error(`${file.name} holds no .yaml file.`);
  const top = paths[0]?.split("/")[0] ?? "";
  const wrapped = paths.every((path) => path.startsWith(`${top}/`));
  const name = wrapped ? top : own.replace(/\.zip$/i, "") || "mod";
  const contents = wrapped ? all : new Map([...all].map(([at, data]) => [`${name}/${at}`, data]));
  expectTree([...contents.keys()]);
  return { name, contents };
}

function expectTree(paths: string[]): void {
  const all = new Set(paths);
  for (const path of all) {
    const parts = path.split("/");
    for (let depth = 1; depth < parts.length; ++depth) {
      const folder = parts.slice(0, depth).join("/");
      if (all.has(folder)) throw new Error(`${folder} would be both a file and a folder.`);
    }
  }
}

/** What to store so that `imported` is in place, and each file that it replaces in replaced-N/. */
export function merge(present: Contents, imported: Contents): Contents {
  const paths = [...present.keys(), ...imported.keys()];
  expectTree(paths);
  const tops = new Set(paths.map((path) => path.split("/")[0]));
  let number = 1;
  while (tops.has(`replaced-${number}`)) ++number;
  const changes = new Map(imported);
  for (const [path, bytes] of imported) {
    const old = present.get(path);
    const same = old?.length === bytes.length && old.every((byte, at) => byte === bytes[at]);
    if (old && !same) changes.set(`replaced-${number}/${path}`, old);
  }
  return changes;
}
