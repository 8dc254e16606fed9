// The game's window, in a frame of its own: it keeps its keys to itself, and ends with the frame.
import { DATA_FOLDER, Engine } from "../../src/engine.ts";
import { find, messageOf } from "../dom.ts";
import type { Files } from "../pack/pack.ts";
import { WORK_FOLDER } from "./reports.ts";
import { complaintOf } from "./runner.ts";

/** The first starts the game. After that only `files` counts, which the game is watching. */
export interface Order {
  args: string[];
  files: Files;
}

export type FrameNews =
  | { state: "waiting" | "running" }
  | { fault: string }
  | { key: KeyboardEventInit }
  | { saved: Uint8Array };

const PROBE_FILE = "/tmp/probe";
const SAVED_FOLDER = `${DATA_FOLDER}/scenarios`;

const canvas = find("canvas", HTMLCanvasElement);
const send = (news: FrameNews) => parent.postMessage(news, location.origin);

let written: Files = new Map();

/** An untouched file must look it, or the game would draw its picture again. */
function writeChanges(engine: Engine, files: Files): void {
  if ([...written.keys()].some((path) => !files.has(path))) {
    engine.remove(WORK_FOLDER);
    written = new Map();
  }
  for (const [path, bytes] of files) {
    const before = written.get(path);
    const same = before?.length === bytes.length && before.every((byte, at) => byte === bytes[at]);
    if (!same) engine.write(path, bytes);
  }
  written = files;
}

/** Hands over what the sandbox's Save wrote, and gives a screen reader the words on the canvas. */
function look(engine: Engine): void {
  for (const name of engine.list(SAVED_FOLDER)) {
    send({ saved: engine.read(`${SAVED_FOLDER}/${name}`) });
    engine.remove(`${SAVED_FOLDER}/${name}`);
  }
  const report = engine.exists(PROBE_FILE) ? engine.readText(PROBE_FILE) : "";
  const words = report.match(/(?<=^text |^widget \S+ \S+ \d ).*/gm)?.join("\n");
  if (words && words !== canvas.textContent) canvas.textContent = words;
}

function start(engine: Engine, { args, files }: Order): void {
  writeChanges(engine, files);
  const still = matchMedia("(prefers-reduced-motion)").matches;
  const settings = { version: 1, music_volume: 0, reduced_motion: still };
  engine.write(`${DATA_FOLDER}/settings.yaml`, JSON.stringify(settings));
  const outcome = engine.run(args);
  if (outcome.status !== 0) throw new Error(complaintOf(outcome));
  onmessage = ({ data, source }: MessageEvent<Order>) => {
    if (source === parent) writeChanges(engine, data.files);
  };
  setInterval(() => look(engine), 250);
  send({ state: "running" });
}

const fail = (error: unknown) => send({ fault: messageOf(error) });

addEventListener("error", ({ message }) => fail(message));
addEventListener("focus", () => canvas.focus());
addEventListener(
  "keydown",
  (event) => {
    const { key, ctrlKey, metaKey } = event;
    const isWorkshops = key === "F6" || ((ctrlKey || metaKey) && /^(s|o|Enter)$/.test(key));
    if (!isWorkshops) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    send({ key: { key, ctrlKey, metaKey } });
  },
  true,
);

const site = new URL("..", location.href);
const onStopped = (fault: string) => fail(fault || "the game was closed. Restart opens it again.");
Engine.load({ site, canvas, onStopped, env: { TICKCLASH_PROBE: PROBE_FILE } }).then((engine) => {
  onmessage = ({ data, source, origin }: MessageEvent<Order>) => {
    if (source !== parent || origin !== location.origin) return;
    try {
      start(engine, data);
    } catch (error) {
      fail(error);
    }
  };
  send({ state: "waiting" });
}, fail);
