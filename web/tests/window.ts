// Plays the game's window by real input, and reads it through ui/app/probe.hpp.
import { setTimeout as sleep } from "node:timers/promises";
import type { Page } from "playwright-core";
import type { Engine } from "../src/engine.ts";
import type { Site } from "./site.ts";

declare global {
  /** On the game's page, if its address has ?probe. */
  var tickclash: Engine | undefined;
}

export interface Widget {
  x: number;
  y: number;
  enabled: boolean;
  label: string;
}

export interface View {
  actions: number;
  busy: boolean;
  screen: string;
  focus: string;
  widgets: Widget[];
  text: string;
}

const PATIENCE_MS = 120_000;

export function parseProbe(report: string): View {
  const all = (keyword: string) =>
    report
      .split("\n")
      .filter((line) => line.startsWith(`${keyword} `))
      .map((line) => line.slice(keyword.length + 1));
  return {
    actions: Number(all("actions")[0] ?? 0),
    busy: all("busy")[0] !== "0",
    screen: all("screen")[0] ?? "",
    focus: all("focus")[0] ?? "",
    widgets: all("widget").map((line) => {
      const [x, y, enabled, ...label] = line.split(" ");
      return { x: Number(x), y: Number(y), enabled: enabled === "1", label: label.join(" ") };
    }),
    text: all("text").join("\n"),
  };
}

export class GameWindow {
  readonly page: Page;
  /** As it was when it last came to rest. */
  view = parseProbe("");

  constructor(page: Page) {
    this.page = page;
  }

  /** In a new tab, on the title screen. */
  static async open({ context, url }: Site): Promise<GameWindow> {
    const game = new GameWindow(await context.newPage());
    // Settings that are stored replace these. Fewer frames make for a quicker test.
    await game.page.addInitScript(() => {
      let engine: Engine | undefined;
      Object.defineProperty(globalThis, "tickclash", {
        get: () => engine,
        set(made: Engine) {
          engine = made;
          engine.write("/data/settings.yaml", "speed: 300\nreduced_motion: true\n");
        },
      });
    });
    await game.page.goto(`${url.href}?probe`);
    await game.until(({ screen }) => screen === "title");
    return game;
  }

  /** Does what loads the page anew, and waits for the title screen. */
  async restart(cause: () => Promise<unknown> = () => this.page.reload()): Promise<void> {
    await Promise.all([this.page.waitForEvent("load"), cause()]);
    await this.until(({ screen }) => screen === "title");
  }

  /** Empty if there is no such file. */
  async readFile(path: string): Promise<string> {
    return this.page.evaluate(
      (file) => (globalThis.tickclash?.exists(file) ? globalThis.tickclash.readText(file) : ""),
      path,
    );
  }

  /** Waits until the window is at rest and this holds. */
  async until(holds: (view: View) => boolean): Promise<void> {
    for (const start = Date.now(); Date.now() - start < PATIENCE_MS; ) {
      this.view = parseProbe(await this.readFile("/tmp/probe"));
      if (!this.view.busy && holds(this.view)) return;
      await sleep(50);
    }
    throw new Error(`never came: ${holds.toString()}\n${JSON.stringify(this.view, null, 1)}`);
  }

  /** A label is matched whole, or else by its beginning. */
  find(label: string): Widget | undefined {
    const { widgets } = this.view;
    return (
      widgets.find((widget) => widget.label === label) ??
      widgets.find((widget) => widget.label.startsWith(label))
    );
  }

  /** Its place on the page. */
  async placeOf(label: string): Promise<{ x: number; y: number }> {
    const widget = this.find(label);
    const canvas = await this.page.locator("canvas").boundingBox();
    if (widget && canvas) return { x: canvas.x + widget.x, y: canvas.y + widget.y };
    const labels = this.view.widgets.map((other) => other.label).join(" | ");
    throw new Error(`${this.view.screen} has no ${label}, but: ${labels}`);
  }

  /** Gives one click or key, and waits for what comes of it. */
  async act(input: () => Promise<unknown>): Promise<void> {
    const before = this.view.actions;
    await input();
    await this.until(({ actions }) => actions > before);
  }

  async click(...labels: string[]): Promise<void> {
    for (const label of labels) {
      const { x, y } = await this.placeOf(label);
      await this.act(() => this.page.mouse.click(x, y));
    }
  }

  async tap(...labels: string[]): Promise<void> {
    for (const label of labels) {
      const { x, y } = await this.placeOf(label);
      await this.act(() => this.page.touchscreen.tap(x, y));
    }
  }

  /** Plays what the hint advises. */
  async followHint(): Promise<void> {
    await this.press("h", "Enter");
  }

  async press(...keys: string[]): Promise<void> {
    for (const key of keys) await this.act(() => this.page.keyboard.press(key));
  }
}
