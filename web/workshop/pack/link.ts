// A pack in a link: `#pack=1.LENGTH.DATA`, where DATA is a gzipped zip archive in base64url.
// What follows the # never reaches a server. Links that are out there must keep opening.
import { gzipSync } from "fflate";
import { readZip, writeZip } from "./archive.ts";
import { expectWithinLimits, MIB, type Pack, sizeOf } from "./pack.ts";

export const MAX_LINK_LENGTH = 64_000;
export const MAX_LINK_BYTES = MIB;
const PREFIX = "#pack=";
const TOO_LONG = `A link holds at most ${MAX_LINK_LENGTH.toLocaleString("en")} characters`;

export const holdsPack = (hash: string): boolean => hash.startsWith(PREFIX);

export function writeLink(pack: Pack): string {
  const remedy = "Save it as a file and send that.";
  if (sizeOf(pack.files) > MAX_LINK_BYTES) {
    throw new Error(`A link holds at most ${MAX_LINK_BYTES / MIB} MiB of files. ${remedy}`);
  }
  const packed = gzipSync(writeZip(pack, 0), { level: 9, mtime: 0 });
  const base64 = btoa(Array.from(packed, (byte) => String.fromCharCode(byte)).join(""));
  const data = base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  if (data.length > MAX_LINK_LENGTH) {
    throw new Error(
      `${TOO_LONG}, and this pack needs ${data.length.toLocaleString("en")}. ${remedy}`,
    );
  }
  return `${PREFIX}1.${data.length}.${data}`;
}

function dataOf(hash: string): string {
  const [, version, length, rest] = /^(\d*)\.?(\d*)\.?(.*)/s.exec(hash.slice(PREFIX.length)) ?? [];
  if (Number(version) > 1) throw new Error("It was made by a newer workshop than this one.");
  if (Number(length) > MAX_LINK_LENGTH) throw new Error(`${TOO_LONG}.`);
  // Mail breaks long lines, and a sentence may end right after a link.
  const data = (rest ?? "").replace(/%(20|0A|0D)/gi, "").slice(0, Number(length));
  if (data === "" || data.length < Number(length)) {
    const count = data === "" ? "" : `: ${data.length} of its ${length ?? ""} characters came`;
    throw new Error(`The link is cut off${count}. Ask for all of it, or for the pack as a file.`);
  }
  return data;
}

/** Stops soon after `most` bytes. */
async function gunzip(data: string, most: number): Promise<Uint8Array<ArrayBuffer>[]> {
  const text = atob(data.replaceAll("-", "+").replaceAll("_", "/"));
  const packed = new Blob([Uint8Array.from(text, (letter) => letter.charCodeAt(0))]);
  const reader = packed.stream().pipeThrough(new DecompressionStream("gzip")).getReader();
  const chunks = [];
  for (let size = 0; size <= most;) {
    const { done, value } = await reader.read();
    if (done) return chunks;
    chunks.push(value);
    size += value.length;
  }
  await reader.cancel();
  return chunks;
}

export async function readLink(hash: string): Promise<Pack> {
  // The archive's headers need room beside the files.
  const most = 2 * MAX_LINK_BYTES;
  const chunks = await gunzip(dataOf(hash), most).catch((cause: unknown) => {
    throw new Error("The link was changed on its way. Ask for it again.", { cause });
  });
  const zip = new Blob(chunks);
  if (zip.size > most) expectWithinLimits(1, zip.size, MAX_LINK_BYTES);
  return readZip("shared", new Uint8Array(await zip.arrayBuffer()), MAX_LINK_BYTES);
}
