// The open file, with the loader's problems at their lines.
import { type Diagnostic, setDiagnostics } from "@codemirror/lint";
import { EditorState, type Extension, type Text } from "@codemirror/state";
import { EditorView, type ViewUpdate } from "@codemirror/view";
import type { Desk } from "../desk.ts";
import { el, find } from "../dom.ts";
import type { Problem, Spot } from "../engine/reports.ts";
import { decode, encode, isPicture } from "../pack/pack.ts";
import { assist, placeAt } from "./assist.ts";
import { setup } from "./setup.ts";
import type { Vocabulary } from "./words.ts";

/** The loader counts from 1, and in characters, of which some are two units here. */
function offsetOf(doc: Text, line: number, column: number): number {
  const { from, text } = doc.line(Math.min(Math.max(line, 1), doc.lines));
  const before = Array.from(text.slice(0, 2 * column)).slice(0, Math.max(column - 1, 0));
  return from + before.join("").length;
}

function diagnosticOf(doc: Text, problem: Problem): Diagnostic {
  const { line, column, length, severity, message, remedy } = problem;
  return {
    from: offsetOf(doc, line, column),
    to: offsetOf(doc, line, column + length),
    severity,
    message: remedy ? `${message}\n${remedy}` : message,
  };
}

/** A `data:` address, since an SVG's scripts could reach this site's storage from a `blob:`. */
function pictureOf(path: string, bytes: Uint8Array): HTMLImageElement {
  const image = el("img", { alt: "" });
  const reader = new FileReader();
  reader.onload = () => (image.src = reader.result as string);
  const type = /\.svg$/i.test(path) ? "image/svg+xml" : "image/png";
  reader.readAsDataURL(new Blob([bytes.slice()], { type }));
  return image;
}

export class Editor {
  readonly #desk: Desk;
  readonly #extensions: Extension;
  readonly #view = new EditorView({ parent: find("editor") });
  /** Each file keeps its cursor and history for as long as its bytes are the editor's own. */
  readonly #states = new WeakMap<Uint8Array, EditorState>();
  #shown: Uint8Array | undefined;

  constructor(desk: Desk, words: Vocabulary) {
    this.#desk = desk;
    this.#extensions = [
      setup(),
      assist(words),
      EditorView.updateListener.of((update) => this.#report(update)),
    ];
    desk.pack.watch(() => this.#show());
    desk.path.watch(() => this.#show());
    desk.checked.watch(() => this.#markProblems());
  }

  focus(): void {
    this.#view.focus();
  }

  goTo({ path, line, column }: Spot, selected = 0): void {
    if (path === undefined || !this.#desk.pack.value.files.has(path)) return;
    this.#desk.path.set(path);
    const anchor = offsetOf(this.#view.state.doc, line, column);
    this.#view.dispatch({ selection: { anchor, head: anchor + selected }, scrollIntoView: true });
    this.focus();
  }

  /** As an edit that can be undone. */
  insertAfterLine(line: number, text: string): void {
    const from = this.#view.state.doc.line(line).to;
    this.#view.dispatch({ changes: { from, insert: text } });
  }

  #show(): void {
    const path = this.#desk.path.value;
    const bytes = this.#desk.pack.value.files.get(path);
    if (bytes === this.#shown) return;
    this.#shown = bytes;
    const doc = bytes && !isPicture(path) ? decode(bytes) : undefined;
    find("editor").hidden = doc === undefined;
    find("no-text").hidden = doc !== undefined;
    if (!bytes) return;
    if (doc === undefined) {
      const note = isPicture(path)
        ? [pictureOf(path, bytes), el("code", {}, `art: ${path}`)]
        : ["This file is kept as it is. To edit it here, save it as UTF-8 text first."];
      find("no-text").replaceChildren(...note);
      return;
    }
    const extensions = this.#extensions;
    this.#view.setState(this.#states.get(bytes) ?? EditorState.create({ doc, extensions }));
    this.#markProblems();
    this.#reportCursor(this.#view.state);
  }

  #report({ state, docChanged, selectionSet }: ViewUpdate): void {
    if (docChanged) this.#shown = encode(state.doc.toString());
    if (!this.#shown) return;
    this.#states.set(this.#shown, state);
    if (docChanged) this.#desk.write(this.#desk.path.value, this.#shown);
    if (docChanged || selectionSet) this.#reportCursor(state);
  }

  #reportCursor(state: EditorState): void {
    const { head } = state.selection.main;
    const line = state.doc.lineAt(head);
    const rest = /^[\d.%]*/.exec(state.sliceDoc(head, line.to))?.[0] ?? "";
    const atDigit = /[\d%]/.test(state.sliceDoc(Math.max(line.from, head - 1), head + 1));
    const place = atDigit ? placeAt(state, head + rest.length) : undefined;
    const number =
      place?.slot === "value" && /^-?[\d.]+%?$/.test(place.typed)
        ? { key: place.path.join("."), value: place.typed }
        : undefined;
    this.#desk.cursor.set({ line: line.number, number });
  }

  #markProblems(): void {
    const path = this.#desk.path.value;
    const checked = this.#desk.checked.value;
    // The marks of an older text have moved with the edits, and are better than its places.
    if (!checked || checked.pack.files.get(path) !== this.#shown) return;
    const { state } = this.#view;
    const own = checked.problems.filter((problem) => problem.path === path);
    const marks = own.map((problem) => diagnosticOf(state.doc, problem));
    this.#view.dispatch(setDiagnostics(state, marks));
  }
}
