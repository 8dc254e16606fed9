// Packs as the files that people keep and send: YAML, pictures and zip archives.
import { Unzip, UnzipInflate, unzipSync, zipSync } from "fflate";
import {
  expectWithinLimits,
  isLitter,
  isPicture,
  isYaml,
  makePack,
  MAX_PACK_BYTES,
  type Pack,
} from "./pack.ts";

/** Deflate grows a thousandfold at most, which bounds what one step can unpack. */
const STEP_BYTES = 4096;
const DAMAGED = "The archive is damaged, cut off or locked, or is no zip file.";

/** Each file's size by the archive's own index, which may lie. */
function listZip(zip: Uint8Array): Map<string, number> {
  const sizes = new Map<string, number>();
  let entries = 0;
  try {
    unzipSync(zip, {
      filter({ name, originalSize }) {
        // No entry is shorter, so an index with more of them is false.
        if (++entries * 46 > zip.length) throw new Error(DAMAGED);
        if (!/[/\\]$/.test(name) && !isLitter(name)) sizes.set(name, originalSize);
        return false;
      },
    });
  } catch (cause) {
    throw new Error(DAMAGED, { cause });
  }
  return sizes;
}

/** Stops as soon as a file outgrows its listed size. */
function unpack(zip: Uint8Array, sizes: Map<string, number>): [string, Uint8Array][] {
  const files: [string, Uint8Array][] = [];
  const waiting = new Map(sizes);
  const stream = new Unzip((file) => {
    const size = waiting.get(file.name);
    if (size === undefined) return;
    waiting.delete(file.name);
    const bytes = new Uint8Array(size);
    let filled = 0;
    file.ondata = (error, chunk, final) => {
      if (error) throw error;
      bytes.set(chunk, filled);
      filled += chunk.length;
      if (final && filled === size) files.push([file.name.replaceAll("\\", "/"), bytes]);
    };
    file.start();
  });
  stream.register(UnzipInflate);
  try {
    for (let at = 0; at < zip.length; at += STEP_BYTES) {
      stream.push(zip.subarray(at, at + STEP_BYTES), at + STEP_BYTES >= zip.length);
    }
  } catch (cause) {
    throw new Error(DAMAGED, { cause });
  }
  if (files.length !== sizes.size) throw new Error(DAMAGED);
  return files;
}

/** One folder around all the files is the pack's own, and names it. */
function packOf(name: string, files: [string, Uint8Array][]): Pack {
  if (!files.some(([path]) => isYaml(path))) {
    throw new Error("There is no .yaml or .yml file in it, so it is not a pack.");
  }
  const folder = /^[^/]+\//.exec(files[0]?.[0] ?? "")?.[0];
  if (!folder || !files.every(([path]) => path.startsWith(folder))) return makePack(name, files);
  return makePack(
    folder === "./" ? name : folder,
    files.map(([path, bytes]) => [path.slice(folder.length), bytes] as const),
  );
}

export function readZip(name: string, zip: Uint8Array, maxBytes = MAX_PACK_BYTES): Pack {
  const sizes = listZip(zip);
  const total = [...sizes.values()].reduce((sum, size) => sum + size, 0);
  expectWithinLimits(sizes.size, total, maxBytes);
  return packOf(name, unpack(zip, sizes));
}

/** Unpacks to the pack's folder. The date is fixed, so that one pack always gives one link. */
export function writeZip(pack: Pack, level: 0 | 6 = 6): Uint8Array<ArrayBuffer> {
  const files = [...pack.files].map(([path, bytes]) => [`${pack.name}/${path}`, bytes] as const);
  return zipSync(Object.fromEntries(files), { level, mtime: new Date(2000, 0, 1) }).slice();
}

/** Where a chosen file goes in a pack: a folder's keep their places, and a lone picture is art. */
function pathOf(file: File): string {
  return file.webkitRelativePath || (isPicture(file.name) ? `art/${file.name}` : file.name);
}

export async function readLoose(chosen: readonly File[]): Promise<[string, Uint8Array][]> {
  const files = chosen.filter((file) => !isLitter(pathOf(file)));
  const total = files.reduce((sum, file) => sum + file.size, 0);
  expectWithinLimits(files.length, total);
  return Promise.all(
    files.map(async (file) => [pathOf(file), new Uint8Array(await file.arrayBuffer())]),
  );
}

/** One zip archive, a folder's files, or loose ones. */
export async function openFiles(chosen: readonly File[]): Promise<Pack> {
  const first = chosen.find((file) => isYaml(file.name)) ?? chosen[0];
  const name = first?.name.replace(/\.[^.]*$/, "") ?? "";
  if (chosen.length > 1 || !first || !/\.zip$/i.test(first.name)) {
    return packOf(name, await readLoose(chosen));
  }
  // Headers make an archive of incompressible files a little larger than they are.
  expectWithinLimits(1, first.size * 0.95);
  return readZip(name, new Uint8Array(await first.arrayBuffer()));
}

/** A lone YAML file is a pack as it stands. */
export function saveFile(pack: Pack): File {
  const [first, ...others] = pack.files;
  return first && others.length === 0 && isYaml(first[0])
    ? new File([first[1].slice()], `${pack.name}.yaml`, { type: "application/yaml" })
    : new File([writeZip(pack)], `${pack.name}.zip`, { type: "application/zip" });
}
