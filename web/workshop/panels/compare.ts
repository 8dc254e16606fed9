// A quick `compare`, in a worker of its own so that checking goes on and it can be cancelled.
import type { Desk } from "../desk.ts";
import { type Choice, counted, el, fillSelect, find, messageOf } from "../dom.ts";
import { type Checked, folderOf, idsOf, WORK_FOLDER } from "../engine/reports.ts";
import { Runner } from "../engine/runner.ts";
import { TRY_OUT } from "../engine/try-out.ts";
import { encode, type Files } from "../pack/pack.ts";
import { type Comparison, tableOf } from "./comparison.ts";
import type { Fight } from "./fight.ts";

const SHOWN = "shown";
const RUNS = "runs";

/** One side of the command: what is changed, or where it is tried. */
interface Part {
  args: string[];
  words: string;
}

interface Change extends Part {
  sides: string[];
  files?: Files;
}

export class Compare {
  readonly #desk: Desk;
  readonly #fight: Fight;
  readonly #runner = new Runner({ onStderr: (line) => this.#hear(line) });
  readonly #what = find("compare-what", HTMLSelectElement);
  readonly #card = find("compare-card", HTMLSelectElement);
  readonly #key = find("compare-key", HTMLInputElement);
  readonly #value = find("compare-value", HTMLInputElement);
  readonly #where = find("compare-where", HTMLSelectElement);
  readonly #count = find("compare-count", HTMLInputElement);
  readonly #learn = find("compare-learn", HTMLInputElement);
  readonly #bar = find("compare-bar", HTMLProgressElement);
  readonly #result = find("compare-result");

  constructor(desk: Desk, fight: Fight) {
    this.#desk = desk;
    this.#fight = fight;
    desk.good.watch(() => this.#offer());
    desk.pack.watch(() => (find("compare-stale").hidden = !this.#result.querySelector("table")));
    desk.opened.watch(() => {
      this.#runner.stop("");
      this.#result.replaceChildren();
    });
    desk.cursor.watch(({ number }) => {
      if (!number || number.key === this.#key.value) return;
      this.#key.value = number.key;
      this.#value.value = "";
      this.#value.placeholder = `now ${number.value}`;
    });
    this.#where.onchange = () => this.#offer();
    this.#what.onchange = () => {
      // Starter decks lack the pack's cards, so a number is best tried where they are dealt.
      if (this.#what.value === "number") fillSelect(this.#where, {});
      this.#offer();
    };
    find("compare-cancel").onclick = () => this.#runner.stop("Cancelled.");
    find("compare-form").onsubmit = (event) => {
      event.preventDefault();
      void this.#run();
    };
  }

  #offer(): void {
    const good = this.#desk.good.value;
    const what = this.#what.value;
    const choices = (section: string, whose?: "base") =>
      idsOf(good, section, whose).map((id): Choice => [`${section}/${id}`, id]);
    find("compare-card-field").hidden = what !== "card";
    find("compare-number-field").hidden = what !== "number";
    fillSelect(this.#card, { "": idsOf(good, "cards").map((id) => [id, id]) });
    fillSelect(this.#where, {
      "": what === "number" ? [[SHOWN, "the fight above"]] : [],
      "This pack's encounters": what === "pack" ? [] : choices("encounters"),
      "The game's encounters": choices("encounters", "base").sort(),
      Slow: [[RUNS, "the whole game"]],
    });
    const unit = this.#where.value === RUNS ? "runs" : "fights";
    if (find("compare-unit").textContent !== unit) this.#count.value = unit === RUNS ? "18" : "200";
    find("compare-unit").textContent = unit;
  }

  #change(good: Checked): Change {
    const folder = folderOf(good.pack);
    const sides = ["Without", "With"];
    if (this.#what.value === "pack") {
      return { args: ["--with", folder], words: "without and with this pack", sides };
    }
    if (this.#what.value === "number") {
      const [key, value] = [this.#key.value.trim(), this.#value.value.trim()];
      if (!key || !value) throw new Error("Click a number in the editor, and give another here.");
      const args = ["--pack", folder, `--set=${key}=${value}`];
      return {
        args,
        words: `as it is and with ${key} at ${value}`,
        sides: ["As it is", "Changed"],
      };
    }
    const card = this.#card.value;
    if (!card) throw new Error("This pack has no card yet.");
    const classes = [...idsOf(good, "classes", "base"), ...idsOf(good, "classes")];
    const amendments = classes.map((id) => [id, { add: { deck: [card] } }] as const);
    const path = `${WORK_FOLDER}/workshop_variant.yaml`;
    return {
      args: ["--pack", folder, "--with", path],
      words: `without and with one ${card} in each starter deck`,
      sides,
      files: new Map([[path, encode(JSON.stringify({ classes: Object.fromEntries(amendments) }))]]),
    };
  }

  #series(shown: string): Part {
    const count = this.#count.valueAsNumber;
    const where = this.#where.value;
    if (where === RUNS) return { args: [`--runs=${count}`], words: counted(count, "whole run") };
    const [kind, id] =
      where === SHOWN ? ["scenario", shown] : ["encounter", where.replace(/.*?\//, "")];
    const words = `${counted(count, "fight")} of ${id === TRY_OUT ? "the try-out, shuffled," : id}`;
    return { args: [`--fights=${count}`, `--${kind}=${id}`], words };
  }

  async #compare(): Promise<Node[]> {
    const good = this.#desk.good.value;
    if (!this.#desk.checked.value) throw new Error("The pack has not been read yet.");
    if (!good || good !== this.#desk.checked.value)
      throw new Error("Mend the pack's errors first.");
    // Unshuffled, every fight would be the same one, and the intervals would promise too much.
    const { scenario, files } = this.#fight.setting(good, true);
    const [change, series] = [this.#change(good), this.#series(scenario)];
    const learns = this.#learn.checked;
    const args = ["compare", ...change.args, ...series.args, "--json", "--progress"];
    const found = await this.#runner.json<Comparison>({
      args: learns ? args : [...args, "--no-learn"],
      files: new Map([...files, ...(change.files ?? [])]),
    });
    find("compare-stale").hidden = good.pack === this.#desk.pack.value;
    const knowledge = learns
      ? "The bots had learned this pack."
      : "The bots did not learn this pack: they follow its numbers in a fight, but take a new " +
        "card to be usual for its rarity, and may misjudge a new status.";
    return [
      el("p", { className: "verdict" }, found.verdict),
      tableOf(found, change.sides),
      el(
        "p",
        { className: "note" },
        `The planner bot played ${series.words} on the same seeds, ${change.words}; ` +
          `${found.differing} came out differently. ${knowledge}`,
      ),
    ];
  }

  async #run(): Promise<void> {
    this.#result.replaceChildren();
    this.#setBusy(true);
    find("compare-stale").hidden = true;
    const shown = await this.#compare().catch((error: unknown) => [
      el("p", { className: "complaint" }, messageOf(error)),
    ]);
    this.#setBusy(false);
    this.#result.replaceChildren(...shown);
    this.#result.scrollIntoView({ block: "nearest" });
  }

  #setBusy(busy: boolean): void {
    const hadFocus = find("compare-form").contains(document.activeElement);
    find("compare-start", HTMLButtonElement).disabled = busy;
    find("compare-progress").hidden = !busy;
    find("compare-step").textContent = "Loading…";
    this.#bar.removeAttribute("value");
    if (hadFocus) find(busy ? "compare-cancel" : "compare-start").focus();
  }

  #hear(line: string): void {
    const [, done, total, what] = /^progress (\d+) (\d+) (.*)/.exec(line) ?? [];
    if (what !== undefined) {
      this.#bar.value = Number(done) / Math.max(1, Number(total));
      find("compare-step").textContent = `${done ?? ""} of ${total ?? ""} ${what}`;
    } else if (line.startsWith("The bots are learning")) {
      this.#result.replaceChildren(el("p", { className: "note" }, line));
    }
  }
}
