// Gathers the licence of everything in the site into its licences.txt.
// Usage: scripts/emscripten node tools/licences.ts LICENCES_OF_THE_PORTS SITE_FOLDER
import { execFileSync } from "node:child_process";
import { globSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { parse, resolve } from "node:path";

const WEB = resolve(import.meta.dirname, "..");
const FONTS = ["fonts-inter", "fonts-linuxlibertine", "fonts-dejavu-core", "fonts-droid-fallback"];

const [ports = "", site = ""] = process.argv.slice(2);
const emscripten = execFileSync("em-config", ["EMSCRIPTEN_ROOT"], { encoding: "utf8" }).trim();
const read = (...path: string[]) => readFileSync(resolve(...path), "utf8");

const notices = new Map([
  ["Tickclash", read(WEB, "../LICENSE")],
  ["Emscripten", read(emscripten, "LICENSE")],
  ["musl", read(emscripten, "system/lib/libc/musl/COPYRIGHT")],
  ["libc++, libc++abi, libunwind, compiler-rt", read(emscripten, "system/lib/libcxx/LICENSE.TXT")],
]);
for (const file of readdirSync(ports)) notices.set(parse(file).name, read(ports, file));
for (const name of FONTS) notices.set(name, read("/usr/share/doc", name, "copyright"));

const lock = JSON.parse(read(WEB, "package-lock.json")) as {
  packages: Record<string, { dev?: boolean; optional?: boolean; license?: string }>;
};
for (const [folder, { dev, optional, license }] of Object.entries(lock.packages)) {
  if (folder === "" || dev || optional) continue;
  const [file] = globSync("[Ll][Ii][Cc][Ee][Nn]*", { cwd: resolve(WEB, folder) });
  const text = file ? read(WEB, folder, file) : license;
  if (!text) throw new Error(`${folder} has no licence`);
  notices.set(folder.replace(/.*node_modules\//, ""), text);
}

// Debian's notices point to these, and do not quote them.
const all = [...notices.values()].join("\n");
for (const name of readdirSync("/usr/share/common-licenses")) {
  const path = `/usr/share/common-licenses/${name}`;
  if (new RegExp(`${path}(?![-\\w]|\\.\\d)`).test(all)) notices.set(path, read(path));
}

const rule = "=".repeat(78);
const sections = [...notices].map(([name, text]) => `${rule}\n${name}\n${rule}\n\n${text}`);
// With its mark, a browser takes it for UTF-8 whatever the host says.
writeFileSync(resolve(site, "licences.txt"), `\uFEFF${sections.join("\n\n")}`);
