// The dialogs by which files come into the data folder and leave it.
import { zipSync } from "fflate";
import { DATA_FOLDER, type Files } from "../src/files.ts";
import { type Chosen, merge, MOST_BYTES, readMod, readSaves, TOO_LARGE } from "./archives.ts";
import { element, messageOf, onClick } from "./dom.ts";
import { type Contents, listData, type Storage } from "./storage.ts";

const MODS_FOLDER = `${DATA_FOLDER}/mods`;

function readData(files: Files): Contents {
  return new Map(listData(files).map((path) => [path, files.read(`${DATA_FOLDER}/${path}`)]));
}

export function exportSaves(files: Files): void {
  const named = [...readData(files)].map(([path, bytes]) => [`tickclash/${path}`, bytes] as const);
  const zip = new Uint8Array(zipSync(Object.fromEntries(named)));
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([zip], { type: "application/zip" }));
  link.download = `tickclash-saves-${new Date().toLocaleDateString("sv")}.zip`;
  link.click();
}

/** A dialog with a line for what has happened, and a button that asks for files. */
class FileDialog {
  readonly #dialog: HTMLDialogElement;
  readonly #status: HTMLElement;

  constructor(id: string, take: (chosen: Chosen[]) => void) {
    this.#dialog = element(id, HTMLDialogElement);
    this.#status = element(`${id} [role=status]`, HTMLElement);
    const input = element(`${id} input`, HTMLInputElement);
    onClick(`${id} .choose`, () => input.click());
    input.addEventListener("change", () => {
      const chosen = [...(input.files ?? [])];
      input.value = "";
      if (chosen.length === 0) return;
      void this.attempt(async () => {
        const size = chosen.reduce((sum, file) => sum + file.size, 0);
        if (size > MOST_BYTES) throw new Error(`That is ${TOO_LARGE}.`);
        const read = async (file: File) => ({
          name: file.name,
          bytes: new Uint8Array(await file.arrayBuffer()),
        });
        take(await Promise.all(chosen.map(read)));
      });
    });
  }

  open(): void {
    this.say("");
    this.#dialog.showModal();
  }

  say(text: string, bad = false): void {
    this.#status.textContent = text;
    this.#status.classList.toggle("bad", bad);
  }

  async attempt(work: () => Promise<void>): Promise<void> {
    try {
      await work();
    } catch (error) {
      this.say(`${messageOf(error)} Nothing was changed.`, true);
    }
  }
}

/** Returns what opens it. */
export function savesDialog(files: Files, storage: Storage): () => void {
  const go = element("#saves .confirm", HTMLButtonElement);
  let imported: Contents = new Map();
  const dialog = new FileDialog("#saves", (chosen) => {
    go.hidden = true;
    imported = readSaves(chosen);
    const named = ["profile", "run", "settings"].filter((kind) => imported.has(`${kind}.yaml`));
    const others = imported.size - named.length;
    const found = named.map((kind) => (kind === "settings" ? kind : `a ${kind}`));
    if (others > 0) found.push(`${others} other file${others > 1 ? "s" : ""}`);
    dialog.say(
      `Found ${new Intl.ListFormat("en-GB").format(found)}. What this replaces is kept, ` +
        "in a folder “replaced” of your next export.",
    );
    go.hidden = false;
    go.focus();
  });
  go.addEventListener("click", () => {
    go.hidden = true;
    void dialog.attempt(async () => {
      await storage.replace(merge(readData(files), imported));
      location.reload();
    });
  });
  return () => {
    go.hidden = true;
    element("#saves .export", HTMLButtonElement).disabled = listData(files).length === 0;
    dialog.open();
  };
}

/** Returns what opens it. */
export function modsDialog(files: Files): () => void {
  const row = (name: string) => {
    const remove = document.createElement("button");
    remove.textContent = "Remove";
    remove.ariaLabel = `Remove ${name}`;
    remove.addEventListener("click", () => {
      if (!confirm(`Remove ${name} from this browser?`)) return;
      files.remove(`${MODS_FOLDER}/${name}`);
      dialog.say(`Removed ${name}.`);
      showList();
    });
    const item = document.createElement("li");
    item.append(name, remove);
    return item;
  };
  const showList = () => {
    const names = new Set(files.list(MODS_FOLDER).map((path) => path.split("/")[0] ?? ""));
    element("#mods ul", HTMLUListElement).replaceChildren(...[...names].map(row));
  };
  const dialog = new FileDialog("#mods", (chosen) => {
    for (const { name, contents } of chosen.map(readMod)) {
      const place = `${MODS_FOLDER}/${name}`;
      if (files.exists(place) && !confirm(`Replace the ${name} that is here?`)) continue;
      files.remove(place);
      for (const [path, bytes] of contents) files.write(`${MODS_FOLDER}/${path}`, bytes);
      dialog.say(`Added ${name}. Close this, choose Look again, and turn it on.`);
    }
    showList();
  });
  return () => {
    showList();
    dialog.open();
  };
}
