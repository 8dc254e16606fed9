// Usage: node tools/serve.ts SITE_FOLDER PORT
import { spawn } from "node:child_process";
import { serve } from "./server.ts";

const [folder = "", port = ""] = process.argv.slice(2);
try {
  const [, url] = await serve(folder, Number(port));
  console.log(`Tickclash is at ${url.href} until you press Ctrl-C.`);
  // Where there is no desktop to open it on, the address above has to do.
  if (process.stdout.isTTY) spawn("xdg-open", [url.href], { stdio: "ignore" }).on("error", () => 0);
} catch (error) {
  console.error(`Cannot serve at port ${port}. Give another after --serve. ${String(error)}`);
  process.exitCode = 1;
}
