// The pack's files: their tabs, and adding, renaming and deleting them.
import type { Desk } from "../desk.ts";
import { ask, attempt, el, find, pickFiles, steerTabs } from "../dom.ts";
import type { Editor } from "../editor/editor.ts";
import { TRY_OUT } from "../engine/try-out.ts";
import { readLoose } from "../pack/archive.ts";
import { decode, encode, freeName, isLitter, isYaml, makePack, withFiles } from "../pack/pack.ts";
import type { Fight } from "./fight.ts";

function drawTabs(desk: Desk): void {
  const problems = desk.checked.value?.problems ?? [];
  const hadFocus = find("files").contains(document.activeElement);
  const tabs = [...desk.pack.value.files.keys()].map((path) => {
    const isOpen = path === desk.path.value;
    const broken = problems.some(
      (problem) => problem.path === path && problem.severity === "error",
    );
    return el("button", {
      role: "tab",
      textContent: path,
      ariaSelected: String(isOpen),
      tabIndex: isOpen ? 0 : -1,
      className: broken ? "error" : "",
      onclick: () => desk.path.set(path),
    });
  });
  find("files").replaceChildren(...tabs);
  if (hadFocus) tabs.find((tab) => tab.tabIndex === 0)?.focus();
}

/** A name with no ending is a YAML file's. */
async function askPath(title: string, value: string, button: string): Promise<string | undefined> {
  const input = el("input", {
    value,
    ariaLabel: "File name",
    spellcheck: false,
    onfocus: () => input.select(),
  });
  if ((await ask(title, [input], [button, "Cancel"])) !== button) return undefined;
  const path = input.value.trim();
  if (path === "") throw new Error("A file needs a name.");
  if (isLitter(path))
    throw new Error("The game passes over hidden files and backups, as this would be.");
  return /\.\w+$/.test(path) ? path : `${path}.yaml`;
}

async function addFile(desk: Desk): Promise<void> {
  const stem = freeName("more", (name) => desk.pack.value.files.has(`${name}.yaml`));
  const path = await askPath("New file", `${stem}.yaml`, "Add");
  const { name, files } = desk.pack.value;
  if (path) desk.change(makePack(name, [...files, [path, encode("")]]), path);
}

async function renameFile(desk: Desk): Promise<void> {
  const old = desk.path.value;
  const path = await askPath(`Rename ${old}`, old, "Rename");
  if (!path) return;
  const { name, files } = desk.pack.value;
  const renamed = Array.from(files, ([own, bytes]) => [own === old ? path : own, bytes] as const);
  desk.change(makePack(name, renamed), path);
}

async function deleteFile(desk: Desk): Promise<void> {
  const path = desk.path.value;
  if (isYaml(path) && [...desk.pack.value.files.keys()].filter(isYaml).length === 1) {
    throw new Error("A pack needs one YAML file.");
  }
  const warning = el("p", {}, "This cannot be undone.");
  if ((await ask(`Delete ${path}?`, [warning], ["Cancel", "Delete"])) !== "Delete") return;
  const { name, files } = desk.pack.value;
  desk.change(
    makePack(
      name,
      [...files].filter(([own]) => own !== path),
    ),
  );
}

export async function importFiles(desk: Desk, chosen: File[]): Promise<void> {
  const files = await readLoose(chosen);
  const taken = files.map(([path]) => path).filter((path) => desk.pack.value.files.has(path));
  const warning = el("p", {}, `The pack already has ${taken.join(", ")}.`);
  if (taken.length > 0 && (await ask("Replace?", [warning], ["Cancel", "Replace"])) !== "Replace")
    return;
  if (files.length > 0) desk.change(withFiles(desk.pack.value, files), files[0]?.[0]);
}

/** Writes a plain card at the top of some file's `cards`, and selects its name. */
function addCard(desk: Desk, editor: Editor): void {
  const pack = desk.pack.value;
  const paths = [desk.path.value, ...pack.files.keys()].filter(isYaml);
  const texts = paths.map((path) => decode(pack.files.get(path) ?? encode("")) ?? "");
  const id = freeName("my_card", (name) => texts.some((text) => text.includes(`${name}:`)));
  const section = /^cards:[ \t]*\r?\n(?:\s*(?:#.*)?\n)*( +)?/m;
  const at = texts.findIndex((text) => section.test(text));
  const path = paths[at] ?? `${freeName("cards", (name) => pack.files.has(`${name}.yaml`))}.yaml`;
  const text = texts[at] ?? "cards:\n";
  desk.change(at < 0 ? withFiles(pack, [[path, encode(text)]]) : pack, path);

  const indent = section.exec(text)?.[1] ?? "  ";
  const line = text.slice(0, text.search(section)).split("\n").length;
  const name = "New Card";
  const keys = [
    `name: ${name}`,
    "ticks: 6",
    "effects:",
    "  - {action: damage, value: 7, target: enemy}",
  ];
  const body = keys.map((key) => `${indent}${indent}${key}\n`).join("");
  editor.insertAfterLine(line, `\n${indent}${id}:\n${body}`);
  const column = 2 * indent.length + "name: ".length + 1;
  editor.goTo({ path, file: path, line: line + 2, column }, name.length);
}

export function offerFiles(desk: Desk, editor: Editor, fight: Fight): void {
  for (const watched of [desk.pack, desk.path, desk.checked]) watched.watch(() => drawTabs(desk));
  steerTabs(find("files"));
  const on = (id: string, failure: string, action: () => unknown) =>
    (find(id).onclick = () => attempt(failure, action));
  on("new-card", "No card was added", () => {
    addCard(desk, editor);
    fight.choose(TRY_OUT);
  });
  on("new-file", "No file was added", () => addFile(desk).then(() => editor.focus()));
  on("rename-file", "The file was not renamed", () => renameFile(desk));
  on("delete-file", "The file was not deleted", () => deleteFile(desk));
  on("import-files", "Nothing was added", async () =>
    importFiles(desk, await pickFiles({ accept: ".yaml,.yml,.svg,.png" })),
  );
}
