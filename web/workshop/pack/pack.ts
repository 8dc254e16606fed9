// A pack as the workshop holds it: named bytes, which only the game's loader gives a meaning.

/** By their paths in the pack's folder. A changed file is a new array. */
export type Files = ReadonlyMap<string, Uint8Array>;

export interface Pack {
  /** Of its folder, and so its id unless it has a manifest. */
  readonly name: string;
  readonly files: Files;
}

export const MIB = 1024 * 1024;
export const MAX_PACK_BYTES = 16 * MIB;
export const MAX_FILES = 500;
const MAX_PATH_LENGTH = 200;

export const isYaml = (path: string): boolean => /\.ya?ml$/i.test(path);
export const isPicture = (path: string): boolean => /\.(svg|png)$/i.test(path);

/** What archivers and editors leave behind, and the loader passes over. */
export const isLitter = (path: string): boolean =>
  path.split("/").some((part) => /^(\.[^.]|[#~]|__MACOSX$)|~$/.test(part));

export const encode = (text: string): Uint8Array => new TextEncoder().encode(text);

/** The text for the editor, or nothing if it cannot show these bytes faithfully. */
export function decode(bytes: Uint8Array): string | undefined {
  const mark = bytes.subarray(0, 2).join();
  const encoding = mark === "255,254" ? "utf-16le" : mark === "254,255" ? "utf-16be" : "utf-8";
  let text: string;
  try {
    text = new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    if (encoding !== "utf-8") return undefined;
    // As the loader reads it, with a warning.
    text = new TextDecoder("windows-1252").decode(bytes);
  }
  return text.includes("\0") ? undefined : text;
}

/** A name that can be a folder's on any system. */
export function folderName(wanted: string): string {
  const name = wanted.replace(/[^\p{L}\p{M}\p{N}_-]+/gu, "_").replace(/^[_-]+|_+$/g, "");
  return Array.from(name).slice(0, 60).join("") || "my_pack";
}

export function expectWithinLimits(count: number, bytes: number, maxBytes = MAX_PACK_BYTES): void {
  if (count > MAX_FILES)
    throw new Error(`The workshop holds at most ${MAX_FILES} files in a pack.`);
  if (bytes > maxBytes) throw new Error(`The files are over the limit of ${maxBytes / MIB} MiB.`);
}

function expectPlainPath(path: string): void {
  if (path.length > MAX_PATH_LENGTH) {
    throw new Error(`A file's path is over ${MAX_PATH_LENGTH} characters: ${path.slice(0, 40)}…`);
  }
  if (/[\\:\p{Cc}]/u.test(path) || path.split("/").some((part) => /^\.{0,2}$/.test(part))) {
    throw new Error(`“${path}” is not a path inside a pack. Write it like cards/fire.yaml.`);
  }
}

export const sizeOf = (files: Files): number =>
  [...files.values()].reduce((sum, bytes) => sum + bytes.length, 0);

/** Throws unless these can be the files of one folder. */
export function makePack(name: string, entries: Iterable<readonly [string, Uint8Array]>): Pack {
  const files = new Map<string, Uint8Array>();
  for (const [path, bytes] of entries) {
    expectPlainPath(path);
    if (files.has(path)) throw new Error(`There are two files called “${path}”.`);
    files.set(path, bytes);
  }
  expectWithinLimits(files.size, sizeOf(files));
  for (const path of files.keys()) {
    for (const { index } of path.matchAll(/\//g)) {
      const folder = path.slice(0, index);
      if (files.has(folder)) throw new Error(`“${folder}” is both a file and a folder.`);
    }
  }
  return { name: folderName(name), files };
}

/** Adds the files, in place of any at the same paths. */
export const withFiles = (pack: Pack, more: Iterable<readonly [string, Uint8Array]>): Pack =>
  makePack(pack.name, new Map([...pack.files, ...more]));

/** `stem`, or else the first of `stem_2`, `stem_3`, ... that is not taken. */
export function freeName(stem: string, taken: (name: string) => boolean): string {
  let name = stem;
  for (let number = 2; taken(name); ++number) name = `${stem}_${number}`;
  return name;
}
