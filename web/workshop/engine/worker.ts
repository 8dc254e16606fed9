// Runs the program's commands away from the page, for runner.ts.
import { Engine } from "../../src/engine.ts";
import { messageOf } from "../dom.ts";
import { WORK_FOLDER } from "./reports.ts";
import type { Job, News, Result } from "./runner.ts";

const send = (news: News) => self.postMessage(news);

let loading: Promise<Engine> | undefined;

const load = () =>
  Engine.load({
    site: new URL("..", self.location.href),
    onProgress: (share) => send({ share }),
    onStderr: (line) => send({ line }),
  });

function run(engine: Engine, { args, files = new Map(), read = [], list }: Job): Result {
  engine.remove(WORK_FOLDER);
  for (const [path, bytes] of files) engine.write(path, bytes);
  return {
    ...(args ? engine.run(args) : { status: 0, stdout: "", stderr: "" }),
    read: read.map((path) => (engine.exists(path) ? engine.read(path) : undefined)),
    listed: list ? engine.list(list) : [],
  };
}

self.onmessage = ({ data }: MessageEvent<Job>) => {
  (loading ??= load())
    .then((engine) => send({ result: run(engine, data) }))
    .catch((error: unknown) => send({ fault: messageOf(error) }));
};
