// Puts the program and its files into the site. Usage: node tools/engine.ts BUILD_FOLDER SITE_FOLDER
import { zipSync } from "fflate";
import { createHash } from "node:crypto";
import { cpSync, globSync, mkdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { gzipSync } from "node:zlib";
import type { Manifest } from "../src/download.ts";

const ROOT = resolve(import.meta.dirname, "../..");
const FONTS = ["Inter-Medium.otf", "Inter-Bold.otf", "LinLibertine_RB.otf"];
/** src/platform/web/fonts.cpp asks for these when a letter needs them. */
const LATER_FONTS = ["DejaVuSans.ttf", "DroidSansFallbackFull.ttf"];

const [build = "", site = ""] = process.argv.slice(2);
const version = createHash("sha256");

function publish(path: string, bytes: Uint8Array): number {
  const file = resolve(site, "engine", path);
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, bytes);
  version.update(bytes);
  return bytes.length;
}

function readFont(name: string): Uint8Array {
  const [file] = globSync(`/usr/share/fonts/**/${name}`);
  if (!file) throw new Error(`The font ${name} is not installed: run scripts/setup web`);
  return readFileSync(file);
}

const base: Record<string, Uint8Array> = {};
for (const path of globSync("{cards,enemies,content,schema,starters}/**", { cwd: ROOT }).sort()) {
  if (path.endsWith("~") || !statSync(resolve(ROOT, path)).isFile()) continue;
  const bytes = readFileSync(resolve(ROOT, path));
  // The loader only looks whether a sound is there.
  const later = path.endsWith(".ogg");
  if (later) publish(`later/${path}`, bytes);
  base[path] = later ? new Uint8Array() : bytes;
}
for (const name of FONTS) base[`fonts/${name}`] = readFont(name);
for (const name of LATER_FONTS) publish(`later/fonts/${name}`, readFont(name));

// Compressed as one, which is smaller than file by file, and whatever the host would do.
const archive = gzipSync(zipSync(base, { level: 0, mtime: "2000-01-01" }), { level: 9 });
publish("tickclash.js", readFileSync(resolve(build, "tickclash.js")));
const manifest: Manifest = {
  programBytes: publish("tickclash.wasm", readFileSync(resolve(build, "tickclash.wasm"))),
  baseBytes: publish("base.bin", archive),
  version: version.digest("hex").slice(0, 12),
};
writeFileSync(resolve(site, "engine/manifest.json"), JSON.stringify(manifest));
cpSync(resolve(ROOT, "content/art/icons/app.svg"), resolve(site, "icon.svg"));
