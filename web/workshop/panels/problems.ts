// Has the loader check each edit, and lists what it says.
import { type Desk, oneAtATime } from "../desk.ts";
import { counted, el, find, messageOf } from "../dom.ts";
import type { Editor } from "../editor/editor.ts";
import { check, type Checked, type Problem } from "../engine/reports.ts";
import type { Runner } from "../engine/runner.ts";

/** How long the typing must rest. */
const PAUSE_MS = 300;

function say(words: string, tone: "" | "good" | "warning" | "error"): void {
  Object.assign(find("verdict"), { textContent: words, className: tone });
}

function rowOf(problem: Problem, editor: Editor): HTMLElement {
  const { path, file, line, severity, message, remedy } = problem;
  const place = (path ?? file.replace(/.*\//, "")) + (line > 0 ? `:${line}` : "");
  const button = el(
    "button",
    { className: `finding ${severity}`, onclick: () => editor.goTo(problem) },
    el("code", {}, place),
    el("span", {}, message, " ", el("em", {}, remedy)),
  );
  return el("li", {}, button);
}

function list({ errors, warnings, problems }: Checked, editor: Editor): void {
  const counts = [errors && counted(errors, "error"), warnings && counted(warnings, "warning")];
  const tone = errors > 0 ? "error" : warnings > 0 ? "warning" : "good";
  say(counts.filter(Boolean).join(", ") || "No problems", tone);
  const errorsFirst = problems.toSorted((a, b) => a.severity.localeCompare(b.severity));
  find("problems").replaceChildren(...errorsFirst.map((problem) => rowOf(problem, editor)));
}

export function keepChecking(desk: Desk, runner: Runner, editor: Editor): void {
  const run = oneAtATime(async () => {
    const opened = desk.opened.value;
    let checked: Checked;
    try {
      checked = await check(runner, desk.pack.value);
    } catch (error) {
      say(`The pack could not be checked: ${messageOf(error)}`, "error");
      return;
    }
    if (opened !== desk.opened.value) return;
    if (checked.errors === 0) desk.good.set(checked);
    desk.checked.set(checked);
    list(checked, editor);
  });
  let timer: number | undefined;
  desk.pack.watch(() => {
    clearTimeout(timer);
    timer = window.setTimeout(run, desk.checked.value ? PAUSE_MS : 0);
    find("verdict").classList.add("stale");
  });
  desk.opened.watch(() => {
    say("Checking…", "");
    find("problems").replaceChildren();
  });
}
