// Completion and hover.
import {
  autocompletion,
  type Completion,
  type CompletionContext,
  type CompletionResult,
  insertCompletionText,
  startCompletion,
} from "@codemirror/autocomplete";
import type { EditorState, Extension } from "@codemirror/state";
import { type EditorView, hoverTooltip, type Tooltip } from "@codemirror/view";
import { el, prose } from "../dom.ts";
import { type Place, placeAfter } from "./place.ts";
import type { Vocabulary, Word } from "./words.ts";

const WORD_END = /[\p{L}\p{N}_./+]*$/u;
const WORD_START = /^[\p{L}\p{N}_./+]*/u;

export const placeAt = (state: EditorState, at: number): Place | undefined =>
  placeAfter(state.sliceDoc(0, at));

function completionOf({ text, kind, help }: Word): Completion {
  const completion: Completion = { label: text, type: kind };
  if (help) completion.info = () => el("div", {}, ...prose(help));
  if (kind !== "key") return completion;
  completion.apply = (view, _, from, to) => {
    const hasColon = view.state.sliceDoc(to, to + 1) === ":";
    view.dispatch(insertCompletionText(view.state, hasColon ? text : `${text}: `, from, to));
    if (!hasColon) startCompletion(view);
  };
  return completion;
}

function complete(words: Vocabulary, context: CompletionContext): CompletionResult | null {
  const place = placeAt(context.state, context.pos);
  if (!place) return null;
  const typed = WORD_END.exec(place.typed)?.[0] ?? "";
  // Enter after a number must begin a new line, and not pick a variable.
  if (/^\d/.test(typed)) return null;
  const options = words.wordsAt(place);
  const justOpened = place.slot === "value" && context.matchBefore(/: $/) !== null;
  const isWanted =
    typed !== "" || context.explicit || (justOpened && options[0]?.kind !== "variable");
  if (!isWanted) return null;
  return { from: context.pos - typed.length, options: options.map(completionOf) };
}

function explain(words: Vocabulary, view: EditorView, at: number): Tooltip | null {
  const line = view.state.doc.lineAt(at);
  const head = WORD_END.exec(view.state.sliceDoc(line.from, at))?.[0] ?? "";
  const tail = WORD_START.exec(view.state.sliceDoc(at, line.to))?.[0] ?? "";
  const text = (head + tail).toLowerCase();
  const end = at + tail.length;
  const place = placeAt(view.state, end);
  if (!place) return null;
  const slot = view.state.sliceDoc(end, end + 1) === ":" ? "key" : "value";
  const known = words.wordsAt({ ...place, slot });
  const word =
    known.find((one) => one.text === text) ??
    known.find((one) => one.text.endsWith(".") && text.startsWith(one.text));
  if (!word?.help) return null;
  const dom = el(
    "div",
    { className: "explanation" },
    el("b", {}, head + tail),
    ...prose(word.help),
  );
  return { pos: at - head.length, end, above: true, create: () => ({ dom }) };
}

export function assist(words: Vocabulary): Extension {
  return [
    autocompletion({
      override: [(context) => complete(words, context)],
      icons: false,
      // There is no room beside the list.
      positionInfo: (_view, list, _option, info, space) => {
        const fitsBelow = list.bottom + info.bottom - info.top < space.bottom;
        return {
          style: `${fitsBelow ? "top" : "bottom"}: 100%; left: -1px; width: calc(100% + 2px)`,
        };
      },
    }),
    hoverTooltip((view, at) => explain(words, view, at), { hideOnChange: true }),
  ];
}
