// How the editor behaves. Its colours are in editor.css.
import { acceptCompletion, closeBrackets, closeBracketsKeymap } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { yaml } from "@codemirror/lang-yaml";
import { bracketMatching, syntaxHighlighting } from "@codemirror/language";
import { lintGutter, nextDiagnostic } from "@codemirror/lint";
import { highlightSelectionMatches, searchKeymap } from "@codemirror/search";
import type { Extension } from "@codemirror/state";
import {
  Decoration,
  type DecorationSet,
  drawSelection,
  EditorView,
  highlightActiveLine,
  highlightActiveLineGutter,
  highlightSpecialChars,
  keymap,
  lineNumbers,
  MatchDecorator,
  tooltips,
  ViewPlugin,
  type ViewUpdate,
} from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";

/** To YAML a number is text like any other, but numbers are what a designer looks for. */
function numbers(): Extension {
  const decorator = new MatchDecorator({
    regexp: /(?<![\p{L}\p{N}_.])\d+(\.\d+)?%?/gu,
    decoration: Decoration.mark({ class: "tok-number" }),
  });
  return ViewPlugin.fromClass(
    class {
      marks: DecorationSet;
      constructor(view: EditorView) {
        this.marks = decorator.createDeco(view);
      }
      update(update: ViewUpdate) {
        this.marks = decorator.updateDeco(update, this.marks);
      }
    },
    { decorations: (plugin) => plugin.marks },
  );
}

export function setup(): Extension {
  return [
    lintGutter(),
    lineNumbers(),
    highlightActiveLine(),
    highlightActiveLineGutter(),
    highlightSpecialChars(),
    highlightSelectionMatches(),
    drawSelection(),
    // They must not cover the fight.
    tooltips({ tooltipSpace: (view) => view.dom.getBoundingClientRect() }),
    history(),
    bracketMatching(),
    closeBrackets(),
    yaml(),
    syntaxHighlighting(classHighlighter),
    numbers(),
    EditorView.lineWrapping,
    EditorView.darkTheme.of(true),
    EditorView.contentAttributes.of({ "aria-label": "The open file" }),
    keymap.of([
      ...closeBracketsKeymap,
      ...defaultKeymap,
      ...searchKeymap,
      ...historyKeymap,
      { key: "F8", run: nextDiagnostic },
      { key: "Tab", run: acceptCompletion },
      indentWithTab,
    ]),
  ];
}
