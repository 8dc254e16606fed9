// Bundles the site's pages. Usage: node tools/pages.ts SITE_FOLDER
import { build } from "esbuild";
import { resolve } from "node:path";

/** Each file of the site, without its extension, and what it is made from. */
const ENTRIES = [
  { out: "index", in: "game/index.html" },
  { out: "game", in: "game/main.ts" },
  { out: "game", in: "game/style.css" },
  { out: "workshop/index", in: "workshop/index.html" },
  { out: "workshop/icon", in: "../content/art/icons/app.svg" },
  { out: "workshop/workshop", in: "workshop/main.ts" },
  { out: "workshop/workshop", in: "workshop/style/workshop.css" },
  { out: "workshop/worker", in: "workshop/engine/worker.ts" },
  { out: "workshop/frame", in: "workshop/engine/frame.html" },
  { out: "workshop/frame", in: "workshop/engine/frame.ts" },
];

await build({
  absWorkingDir: resolve(import.meta.dirname, ".."),
  entryPoints: ENTRIES,
  outdir: resolve(process.argv[2] ?? "../build/web"),
  bundle: true,
  format: "esm",
  target: "es2022",
  minify: true,
  loader: { ".html": "copy", ".svg": "copy", ".md": "text", ".yaml": "text" },
  logLevel: "warning",
});
