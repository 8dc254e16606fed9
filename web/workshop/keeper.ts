// Keeps the pack on the desk as a draft, after every edit.
import { type Desk, oneAtATime, Watched } from "./desk.ts";
import { type Draft, listDrafts, readDraft, writeDraft } from "./pack/drafts.ts";
import { freeName, type Pack } from "./pack/pack.ts";

/**
 * `untouched`: the starter, which is not worth a draft yet. `shared`: from a link, and not the
 * user's to keep unasked. `forked`: kept, as a copy, since another tab changed the draft.
 */
export type Keeping = "untouched" | "shared" | "kept" | "forked" | "refused";

interface Sheet {
  pack: Pack;
  /** The version that would not be lost with the tab. */
  safe?: Pack | undefined;
  draft?: Draft | undefined;
  shared: boolean;
}

export class Keeper {
  readonly state = new Watched<Keeping>("untouched");
  readonly #desk: Desk;
  #sheet: Sheet;
  /** A pack may leave the desk before its last edit is written. */
  readonly #unwritten = new Set<Sheet>();
  readonly #flush = oneAtATime(async () => {
    for (const sheet of this.#unwritten) {
      this.#unwritten.delete(sheet);
      await this.#write(sheet);
    }
  });

  constructor(desk: Desk) {
    this.#desk = desk;
    this.#sheet = { pack: desk.pack.value, safe: desk.pack.value, shared: false };
    desk.pack.watch((pack) => {
      this.#sheet.pack = pack;
      this.#keep();
    });
    addEventListener("focus", () => void this.#catchUp());
    addEventListener("beforeunload", (event) => {
      if (this.#sheet.pack !== this.#sheet.safe) event.preventDefault();
    });
  }

  get draft(): Draft | undefined {
    return this.#sheet.draft;
  }

  /** Whether there are edits that nothing is going to keep. */
  get atRisk(): boolean {
    const { pack, safe, shared } = this.#sheet;
    return pack !== safe && (shared || this.state.value === "refused");
  }

  /** Those of storage that is refused are none. */
  async drafts(): Promise<Draft[]> {
    return listDrafts().catch(() => {
      if (!this.#sheet.shared) this.state.set("refused");
      return [];
    });
  }

  openDraft(draft: Draft): void {
    this.#open({ pack: draft.pack, safe: draft.pack, draft, shared: false }, "kept");
  }

  openStarter(pack: Pack): void {
    this.#open({ pack, safe: pack, shared: false }, "untouched");
  }

  openNew(pack: Pack): void {
    this.#open({ pack, shared: false }, "untouched");
  }

  openShared(pack: Pack): void {
    this.#open({ pack, safe: pack, shared: true }, "shared");
  }

  keepShared(): void {
    Object.assign(this.#sheet, { shared: false, safe: undefined });
    this.#keep();
  }

  #open(sheet: Sheet, state: Keeping): void {
    this.#sheet = sheet;
    if (sheet.shared || this.state.value !== "refused") this.state.set(state);
    if (!sheet.shared) this.#remember();
    this.#desk.open(sheet.pack);
  }

  /** Each tab comes back to its own draft, and no longer to a link. */
  #remember(): void {
    history.replaceState(this.#sheet.draft?.id, "", location.pathname);
  }

  #keep(): void {
    if (this.#sheet.shared || this.#sheet.pack === this.#sheet.safe) return;
    this.#unwritten.add(this.#sheet);
    this.#flush();
  }

  async #write(sheet: Sheet): Promise<void> {
    const { pack, draft: last } = sheet;
    if (pack === sheet.safe) return;
    let state: Keeping = this.state.value === "forked" ? "forked" : "kept";
    try {
      sheet.draft = await writeDraft(pack, last);
      if (sheet.draft) {
        sheet.safe = pack;
      } else {
        state = "forked";
        await this.#fork(sheet);
      }
    } catch {
      state = "refused";
    }
    if (sheet !== this.#sheet) return;
    if (sheet.draft && sheet.draft.id !== last?.id) this.#remember();
    this.state.set(state);
  }

  /** Gives the sheet a name of its own, with which it is then written as a new draft. */
  async #fork(sheet: Sheet): Promise<void> {
    const names = (await listDrafts()).map(({ pack }) => pack.name);
    const name = freeName(sheet.pack.name, (one) => names.includes(one));
    sheet.pack = { ...sheet.pack, name };
    this.#unwritten.add(sheet);
    if (sheet === this.#sheet) this.#desk.change(sheet.pack);
  }

  /** Takes up what another tab has done to this draft, so that working in turns makes no copies. */
  async #catchUp(): Promise<void> {
    const sheet = this.#sheet;
    const known = sheet.draft;
    const stored = known && (await readDraft(known.id).catch(() => undefined));
    const isIdle = sheet === this.#sheet && sheet.draft === known && sheet.pack === sheet.safe;
    if (!stored || !isIdle || stored.stamp === known.stamp) return;
    Object.assign(sheet, { draft: stored, safe: stored.pack });
    this.#desk.change(stored.pack);
  }
}
