// Runs the pack's scenarios.
import type { Desk } from "../desk.ts";
import { el, find, messageOf } from "../dom.ts";
import type { Editor } from "../editor/editor.ts";
import { check, type Entry, type Failure, test } from "../engine/reports.ts";
import type { Runner } from "../engine/runner.ts";
import type { Fight } from "./fight.ts";

export function offerScenarios(desk: Desk, runner: Runner, editor: Editor, fight: Fight): void {
  const summary = find("test-summary");
  const results = find("test-results");

  function failureRow(failure: Failure): HTMLElement {
    const { step, expected, actual } = failure;
    return el(
      "button",
      { className: "finding", onclick: () => editor.goTo(failure) },
      el("code", {}, `step ${step}`),
      el("span", {}, `expected ${expected}, but ${actual}`),
    );
  }

  function row(entry: Entry, failures: Failure[]): HTMLElement {
    const passed = failures.length === 0;
    const head = el(
      "div",
      {},
      el("b", { className: passed ? "good" : "error" }, passed ? "Passed" : "Failed"),
      el("button", { className: "finding", onclick: () => editor.goTo(entry) }, entry.id),
    );
    if (entry.section === "scenarios") {
      head.append(
        el("button", { className: "small", onclick: () => fight.choose(entry.id) }, "Watch"),
      );
    }
    return el("li", {}, head, ...failures.map(failureRow));
  }

  async function run(): Promise<[string, string]> {
    const pack = desk.pack.value;
    const checked =
      desk.checked.value?.pack === pack ? desk.checked.value : await check(runner, pack);
    if (checked.errors > 0) return ["Mend the pack's errors first.", "error"];
    const { passed, failed, failures } = await test(runner, pack);
    if (passed + failed === 0) return ["No scenarios yet. Each cookbook example has one.", ""];
    const rows = checked.entries
      .filter(({ section, path }) => section.endsWith("scenarios") && path !== undefined)
      .map((entry) => [entry, failures.filter(({ scenario }) => scenario === entry.id)] as const)
      .sort(([, a], [, b]) => b.length - a.length);
    results.replaceChildren(...rows.map(([entry, own]) => row(entry, own)));
    find("test-stale").hidden = pack === desk.pack.value;
    return [`${passed} passed, ${failed} failed`, failed > 0 ? "error" : "good"];
  }

  const say = ([textContent, className]: [string, string]) =>
    Object.assign(summary, { textContent, className });
  const clear = (words: string) => {
    say([words, ""]);
    results.replaceChildren();
    find("test-stale").hidden = true;
  };
  find("run-tests").onclick = () => {
    find("scenarios-tab").click();
    clear("Running…");
    run().then(say, (error: unknown) => say([messageOf(error), "error"]));
  };
  desk.opened.watch(() => clear("Run scenarios plays each one, and checks what it expects."));
  desk.pack.watch(() => (find("test-stale").hidden = !results.hasChildNodes()));
}
