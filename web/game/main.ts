// The game's page. With ?probe in its address, tests can read the window: see tests/window.ts.
import { Engine, type PageOptions } from "../src/engine.ts";
import { exportSaves, modsDialog, savesDialog } from "./dialogs.ts";
import { element, messageOf, onClick } from "./dom.ts";
import { Storage } from "./storage.ts";

const canvas = element("canvas", HTMLCanvasElement);
const loading = element("#loading", HTMLElement);

/** Covers the game for good. */
function stop(heading: string, text: string, again = "Reload"): void {
  const dialog = element("#stopped", HTMLDialogElement);
  if (dialog.open) return;
  loading.hidden = true;
  element("#stopped h2", HTMLElement).textContent = heading;
  element("#stopped p", HTMLElement).textContent = text;
  element("#stopped .reload", HTMLElement).textContent = again;
  dialog.addEventListener("close", () => dialog.showModal());
  dialog.showModal();
}

function warn(fault: string | undefined): void {
  element("#warning", HTMLElement).hidden = fault === undefined;
  element("#warning span", HTMLElement).textContent =
    `${fault ?? ""} Your progress lasts only while this tab is open.`;
}

async function start(): Promise<void> {
  const probed = new URLSearchParams(location.search).has("probe");
  const parts: PageOptions["parts"] = { workshop: () => location.assign("workshop/index.html") };
  const engine = await Engine.load({
    site: new URL(".", location.href),
    canvas,
    parts,
    env: probed ? { TICKCLASH_PROBE: "/tmp/probe" } : {},
    onProgress: (share) => (element("progress", HTMLProgressElement).value = share),
    onStderr: (line) => console.warn(line),
    onStopped: (fault) => stop("The game has stopped", fault),
  });
  if (probed) Object.assign(window, { tickclash: engine });

  const storage = new Storage(engine, {
    onFault: warn,
    onRetired() {
      engine.halt();
      stop("Tickclash is open in another tab", "Your saves have gone with it.", "Play here");
    },
  });
  await storage.open();
  addEventListener("beforeunload", (event) => {
    if (storage.unsaved) event.preventDefault();
  });
  parts.saves = savesDialog(engine, storage);
  parts.mods = modsDialog(engine);
  onClick(".export", () => exportSaves(engine));
  element("#stopped .export", HTMLElement).hidden = false;

  addEventListener("error", (event) => {
    if (!(event.error instanceof WebAssembly.RuntimeError)) return;
    engine.halt();
    stop("The game has stopped", event.message);
  });
  const { status, stderr } = engine.run(["play"]);
  if (status !== 0) throw new Error(stderr);
  requestAnimationFrame(() => {
    loading.hidden = true;
    canvas.focus();
  });
}

onClick(".reload", () => location.reload());
onClick("#warning button", () => canvas.focus());
start().catch((error: unknown) => stop("The game could not start", messageOf(error), "Try again"));
