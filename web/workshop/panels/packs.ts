// Whole packs: starting, opening, saving and sharing them, and the list of drafts.
import type { Desk } from "../desk.ts";
import { ask, attempt, counted, el, find, messageOf, pickFiles } from "../dom.ts";
import { Keeper, type Keeping } from "../keeper.ts";
import { openFiles, saveFile } from "../pack/archive.ts";
import { deleteDraft, type Draft } from "../pack/drafts.ts";
import { holdsPack, readLink, writeLink } from "../pack/link.ts";
import { encode, folderName, freeName, isPicture, makePack } from "../pack/pack.ts";
import cards from "../starter/cards.yaml";
import enemies from "../starter/enemies.yaml";
import tests from "../starter/tests.yaml";
import { importFiles } from "./files.ts";

/** Some chat programs cut a message here. */
const SAFE_LINK_LENGTH = 2000;

const NEWS: Record<Keeping, [status: string, banner: string]> = {
  untouched: ["", ""],
  kept: ["Kept in this browser", ""],
  shared: ["Not kept", "This pack came in a link. Your own packs and saves are untouched."],
  forked: [
    "Kept in this browser",
    "Another tab changed this pack too, so yours is now a copy. Both are under My packs.",
  ],
  refused: [
    "Not kept",
    "This browser's storage is full or refused, so your work ends with this tab. Save it as a file.",
  ],
};

export class Packs {
  readonly #desk: Desk;
  readonly #keeper: Keeper;

  constructor(desk: Desk) {
    this.#desk = desk;
    this.#keeper = new Keeper(desk);
    this.#keeper.state.watch((state) => {
      [find("keeping").textContent, find("banner-words").textContent] = NEWS[state];
      find("banner").hidden = NEWS[state][1] === "";
      find("keep").hidden = state !== "shared";
    });
    const name = find("pack-name", HTMLInputElement);
    desk.pack.watch((pack) => {
      if (document.activeElement !== name) name.value = pack.name;
      document.title = `${pack.name} · Tickclash Workshop`;
    });
    name.onchange = () =>
      desk.change({ ...desk.pack.value, name: (name.value = folderName(name.value)) });
    find("keep").onclick = () => this.#keeper.keepShared();
    find("save").onclick = () => this.#save();
    find("share").onclick = () => attempt("No link was made", () => this.#share());
    find("open").onclick = () => this.#open(pickFiles({ accept: ".zip,.yaml,.yml,.svg,.png" }));
    find("packs").onclick = () => attempt("That was not done", () => this.#list());
    addEventListener("hashchange", () => void this.#followLink());
    addEventListener("dragover", (event) => event.preventDefault());
    addEventListener("drop", (event) => this.#drop(event), true);
  }

  /** Opens the link's pack, or this tab's draft, or the latest, or the starter. */
  async begin(): Promise<void> {
    const id: unknown = history.state;
    if (await this.#followLink()) return;
    const drafts = await this.#keeper.drafts();
    const draft = drafts.find((one) => one.id === id) ?? drafts[0];
    if (draft) this.#keeper.openDraft(draft);
    else this.#start([]);
  }

  #start(drafts: Draft[]): void {
    const name = freeName("my_pack", (one) => drafts.some(({ pack }) => pack.name === one));
    const files = Object.entries({ cards, enemies, tests });
    this.#keeper.openStarter(
      makePack(
        name,
        files.map(([stem, text]) => [`${stem}.yaml`, encode(text)] as const),
      ),
    );
  }

  async #mayLeave(): Promise<boolean> {
    if (!this.#keeper.atRisk) return true;
    const warning = el("p", {}, `Your changes to ${this.#desk.pack.value.name} are not kept.`);
    return (await ask("Leave this pack?", [warning], ["Stay", "Leave"])) === "Leave";
  }

  async #followLink(): Promise<boolean> {
    if (!holdsPack(location.hash)) return false;
    try {
      const pack = await readLink(location.hash);
      if (await this.#mayLeave()) this.#keeper.openShared(pack);
      return true;
    } catch (error) {
      void ask("This link cannot be opened", [el("p", {}, messageOf(error))]);
      return false;
    }
  }

  #open(choosing: Promise<File[]>): void {
    attempt("The pack was not opened", async () => {
      const chosen = await choosing;
      if (chosen.length === 0) return;
      const pack = await openFiles(chosen);
      if (await this.#mayLeave()) this.#keeper.openNew(pack);
    });
  }

  /** Pictures join the pack, and anything else is a pack to open. */
  #drop(event: DragEvent): void {
    const files = [...(event.dataTransfer?.files ?? [])];
    if (files.length === 0) return;
    event.preventDefault();
    event.stopPropagation();
    if (!files.every(({ name }) => isPicture(name))) this.#open(Promise.resolve(files));
    else attempt("Nothing was added", () => importFiles(this.#desk, files));
  }

  #save(): void {
    const file = saveFile(this.#desk.pack.value);
    const href = URL.createObjectURL(file);
    el("a", { href, download: file.name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  }

  async #share(): Promise<void> {
    const value = new URL(writeLink(this.#desk.pack.value), location.href).href;
    const link = el("input", {
      value,
      readOnly: true,
      ariaLabel: "Link",
      onfocus: () => link.select(),
    });
    const risk = value.length > SAFE_LINK_LENGTH ? " Some chat programs cut a link this long." : "";
    const words =
      `The link's ${counted(value.length, "character")} hold the whole pack as it is now. ` +
      `Nothing is uploaded.${risk}`;
    if ((await ask("Share this pack", [el("p", {}, words), link], ["Copy", "Close"])) !== "Copy")
      return;
    attempt("The link was not copied: select it and press Ctrl+C", () =>
      navigator.clipboard.writeText(value),
    );
  }

  #rowOf(draft: Draft): HTMLElement {
    const { name, files } = draft.pack;
    const when = new Date(draft.time).toLocaleString([], {
      dateStyle: "medium",
      timeStyle: "short",
    });
    const about = el("span", {}, `${counted(files.size, "file")}, ${when}`);
    return el(
      "li",
      { ariaCurrent: String(draft.id === this.#keeper.draft?.id) },
      el("button", { value: `open ${draft.id}` }, el("b", {}, name), about),
      el("button", { value: `delete ${draft.id}`, ariaLabel: `Delete ${name}` }, "Delete"),
    );
  }

  async #list(): Promise<void> {
    const drafts = await this.#keeper.drafts();
    const list = el("ul", { className: "drafts" }, ...drafts.map((draft) => this.#rowOf(draft)));
    const note = el(
      "p",
      { className: "note" },
      "A pack is kept here from its first edit. Clearing this site's data removes it, so save what matters as a file.",
    );
    const answer = await ask("My packs", [list, note], ["New pack", "Open a folder…", "Close"]);
    const draft = drafts.find(({ id }) => answer.endsWith(` ${id}`));
    if (answer === "Open a folder…") this.#open(pickFiles({ webkitdirectory: true }));
    else if (draft && answer.startsWith("delete")) await this.#delete(draft);
    else if (draft && (await this.#mayLeave())) this.#keeper.openDraft(draft);
    else if (answer === "New pack" && (await this.#mayLeave())) this.#start(drafts);
  }

  async #delete({ id, pack }: Draft): Promise<void> {
    const warning = el("p", {}, "This cannot be undone.");
    if ((await ask(`Delete ${pack.name}?`, [warning], ["Cancel", "Delete"])) !== "Delete") return;
    await deleteDraft(id);
    if (id === this.#keeper.draft?.id) await this.begin();
  }
}
