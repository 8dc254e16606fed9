// The running fight. It is only ever given a pack without errors.
import type { Desk } from "../desk.ts";
import { attempt, type Choice, el, fillSelect, find } from "../dom.ts";
import type { FrameNews, Order } from "../engine/frame.ts";
import { type Checked, entryAt, folderOf, idsOf } from "../engine/reports.ts";
import { TRY_OUT, withTryOut } from "../engine/try-out.ts";
import { decode, encode, type Files, freeName, withFiles } from "../pack/pack.ts";

export class Fight {
  readonly #desk: Desk;
  readonly #scenario = find("scenario", HTMLSelectElement);
  readonly #foe = find("foe", HTMLSelectElement);
  #frame: HTMLIFrameElement | undefined;
  /** The command that the frame runs, once it has been given one. */
  #running: string | undefined;
  /** A scenario to show as soon as the loader has it. */
  #wanted: string | undefined;
  #lead: string | undefined;

  constructor(desk: Desk) {
    this.#desk = desk;
    desk.opened.watch(() => this.#reset());
    desk.good.watch((good) => {
      if (good) this.#follow(good);
    });
    desk.checked.watch((checked) => {
      const broken = checked !== undefined && checked.errors > 0;
      find("stale").hidden = !broken || !desk.good.value;
      if (broken && !desk.good.value) this.#cover("The fight begins once the errors are mended.");
    });
    this.#scenario.onchange = () => this.#show();
    this.#foe.onchange = find("restart").onclick = () => this.#restart();
    find("enlarge").onclick = () =>
      attempt("The fight cannot fill the screen", () => find("stage").requestFullscreen());
    addEventListener("message", ({ data, source }: MessageEvent<FrameNews>) => {
      if (source && source === this.#frame?.contentWindow) this.#hear(data);
    });
  }

  /** The scenario on show, and the files that hold it. */
  setting(good: Checked, shuffle = false): { scenario: string; files: Files } {
    return {
      scenario: this.#scenario.value,
      files: withTryOut(good, { foe: this.#foe.value, lead: this.#lead, shuffle }),
    };
  }

  get hasFocus(): boolean {
    return document.activeElement === this.#frame;
  }

  focus(): void {
    this.#frame?.contentWindow?.focus();
  }

  choose(scenario: string): void {
    this.#wanted = scenario;
    if (this.#desk.good.value) this.#follow(this.#desk.good.value);
  }

  #reset(): void {
    this.#frame?.remove();
    this.#frame = this.#running = this.#wanted = this.#lead = undefined;
    fillSelect(this.#scenario, { "": [[TRY_OUT, "Try out my cards"]] });
    fillSelect(this.#foe, {});
    this.#cover("Reading the pack…");
  }

  #follow(good: Checked): void {
    const choices = (section: string, whose?: "base") =>
      idsOf(good, section, whose).map((id): Choice => [`${section}/${id}`, id]);
    const scenarios = idsOf(good, "scenarios");
    fillSelect(this.#scenario, {
      "": [[TRY_OUT, "Try out my cards"]],
      "Watch a scenario": scenarios.map((id) => [id, id]),
    });
    fillSelect(this.#foe, {
      "This pack": [...choices("enemies"), ...choices("encounters")],
      "The game's enemies": choices("enemies", "base").sort(),
      "The game's encounters": choices("encounters", "base").sort(),
    });
    if (this.#wanted && [TRY_OUT, ...scenarios].includes(this.#wanted)) {
      this.#scenario.value = this.#wanted;
      this.#wanted = undefined;
    }
    const entry = entryAt(good, this.#desk.path.value, this.#desk.cursor.value.line);
    if (entry?.section === "cards") this.#lead = entry.id;
    this.#show();
  }

  #order(): Order | undefined {
    const good = this.#desk.good.value;
    if (!good) return undefined;
    const { scenario, files } = this.setting(good);
    const mode = scenario === TRY_OUT ? "--sandbox" : "--replay";
    const args = ["play", "--pack", folderOf(good.pack), "--watch", `--scenario=${scenario}`, mode];
    return { args, files };
  }

  #show(): void {
    find("foe-field").hidden = this.#scenario.value !== TRY_OUT;
    const order = this.#order();
    if (!order) return;
    if (this.#running === order.args.join()) this.#send(order);
    else if (this.#running !== undefined || !this.#frame) this.#restart();
  }

  #restart(): void {
    if (!this.#desk.good.value) return;
    this.#frame?.remove();
    this.#running = undefined;
    this.#frame = el("iframe", { src: "frame.html", title: "The fight" });
    find("stage").prepend(this.#frame);
    this.#cover("Setting the fight up…");
  }

  #send(order: Order): void {
    this.#running = order.args.join();
    this.#frame?.contentWindow?.postMessage(order, location.origin);
  }

  #hear(news: FrameNews): void {
    if ("fault" in news) {
      this.#frame?.remove();
      this.#frame = this.#running = undefined;
      this.#cover(`The fight cannot be shown: ${news.fault}`);
    } else if ("key" in news) {
      dispatchEvent(new KeyboardEvent("keydown", news.key));
    } else if ("saved" in news) {
      attempt("The fight was not added to the pack", () => this.#adopt(news.saved));
    } else if (news.state === "running") {
      this.#cover("");
    } else {
      const order = this.#order();
      if (order) this.#send(order);
    }
  }

  /** Makes a fight that the sandbox saved a scenario of the pack, and replays it. */
  #adopt(saved: Uint8Array): void {
    const pack = this.#desk.pack.value;
    const ids = idsOf(this.#desk.checked.value, "scenarios");
    const id = freeName(
      "saved_fight",
      (name) => pack.files.has(`${name}.yaml`) || ids.includes(name),
    );
    // Inside the pack it needs no list of packs, which would only warn once that is renamed.
    const text = (decode(saved) ?? "")
      .replace(/\bsandbox_\d+(?=:)/, id)
      .replace(/^ *recorded_with: \[.*\]\n/m, "");
    this.#desk.change(withFiles(pack, [[`${id}.yaml`, encode(text)]]), `${id}.yaml`);
    // This also takes away the game's own dialog, which tells of a file and a command line.
    this.#wanted = id;
    this.#restart();
  }

  #cover(words: string): void {
    find("cover").hidden = words === "";
    find("cover-words").textContent = words;
  }
}
