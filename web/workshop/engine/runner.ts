// The program in a worker.
import type { Outcome } from "../../src/engine.ts";
import type { Files } from "../pack/pack.ts";

export interface Job {
  args?: string[];
  files?: Files;
  /** Files to send back afterwards, and a folder to list. */
  read?: string[];
  list?: string;
}

export interface Result extends Outcome {
  read: (Uint8Array<ArrayBuffer> | undefined)[];
  listed: string[];
}

export type News = { share: number } | { line: string } | { result: Result } | { fault: string };

export interface Listener {
  /** The share of the program that has been downloaded. */
  onDownload?: (share: number) => void;
  onStderr?: (line: string) => void;
}

/** What a command said of why it failed. */
export const complaintOf = ({ stderr }: Outcome): string =>
  stderr.replace(/^(progress \d.*\n|tickclash: (error: )?)/gm, "").trim();

export class Runner {
  readonly #listener: Listener;
  #worker: Worker | undefined;
  /** In the order in which the worker answers. */
  #waiting: PromiseWithResolvers<Result>[] = [];

  constructor(listener: Listener = {}) {
    this.#listener = listener;
  }

  run(job: Job): Promise<Result> {
    const answer = Promise.withResolvers<Result>();
    this.#waiting.push(answer);
    (this.#worker ??= this.#start()).postMessage(job);
    return answer.promise;
  }

  /** Throws the command's complaint if it printed nothing. */
  async json<Report>(job: Job): Promise<Report> {
    const result = await this.run(job);
    if (result.stdout === "") throw new Error(complaintOf(result));
    return JSON.parse(result.stdout) as Report;
  }

  /** Fails the jobs under way. The next one gets a new worker. */
  stop(reason: string): void {
    this.#worker?.terminate();
    this.#worker = undefined;
    for (const answer of this.#waiting.splice(0)) answer.reject(new Error(reason));
  }

  #start(): Worker {
    const worker = new Worker("worker.js", { type: "module" });
    worker.onerror = () => this.stop("The game's program could not be started.");
    worker.onmessage = ({ data }: MessageEvent<News>) => {
      if ("share" in data) this.#listener.onDownload?.(data.share);
      else if ("line" in data) this.#listener.onStderr?.(data.line);
      else if ("result" in data) this.#waiting.shift()?.resolve(data.result);
      else this.stop(data.fault);
    };
    return worker;
  }
}
