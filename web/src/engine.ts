// The tickclash program, for a page or a worker. Its files are in memory, and none of them lasts.
import { type Download, download } from "./download.ts";
import { BASE_FOLDER, DATA_FOLDER, Files } from "./files.ts";
import type { Module } from "./module.ts";
import { Page, type PageOptions } from "./page.ts";

export { BASE_FOLDER, DATA_FOLDER, type PageOptions };

export interface EngineOptions extends PageOptions {
  /** The folder of the site's index.html. */
  site: URL;
  /** What `download(site)` gave, if several engines are to share it. */
  downloaded?: Download;
  env?: Record<string, string>;
  /** The share of the download that has come, up to 1. */
  onProgress?: (share: number) => void;
  /** Each gets a line as it is written, with the "\n" or "\r" that ends it. */
  onStdout?: (line: string) => void;
  onStderr?: (line: string) => void;
}

export interface Outcome {
  status: number;
  stdout: string;
  stderr: string;
}

/** Turns the bytes of an output stream into lines. */
class Output {
  readonly #listener: ((line: string) => void) | undefined;
  readonly #decoder = new TextDecoder();
  #bytes: number[] = [];
  #text = "";

  constructor(listener?: (line: string) => void) {
    this.#listener = listener;
  }

  readonly put = (byte: number): void => {
    this.#bytes.push(byte);
    if (byte === 0x0a || byte === 0x0d) this.#endLine();
  };

  /** All that was written since the last call. */
  take(): string {
    if (this.#bytes.length > 0) this.#endLine();
    const text = this.#text;
    this.#text = "";
    return text;
  }

  #endLine(): void {
    const line = this.#decoder.decode(Uint8Array.from(this.#bytes));
    this.#bytes = [];
    this.#text += line;
    this.#listener?.(line);
  }
}

export class Engine extends Files {
  readonly #module: Module;
  readonly #page: Page;
  readonly #stdout: Output;
  readonly #stderr: Output;

  private constructor(module: Module, page: Page, stdout: Output, stderr: Output) {
    super(module.FS);
    this.#page = page;
    this.#module = module;
    this.#stdout = stdout;
    this.#stderr = stderr;
  }

  static async load(options: EngineOptions): Promise<Engine> {
    const { create, program, files, version } =
      options.downloaded ?? (await download(options.site, options.onProgress));
    const stdout = new Output(options.onStdout);
    const stderr = new Output(options.onStderr);
    const module = await new Promise<Module>((resolve, reject) => {
      create({
        canvas: options.canvas,
        preRun: [({ ENV }) => Object.assign(ENV, options.env)],
        stdin: () => null,
        stdout: stdout.put,
        stderr: stderr.put,
        instantiateWasm(imports, done) {
          WebAssembly.instantiate(program, imports).then(done, reject);
          return {};
        },
      }).then(resolve, reject);
    });
    const later = (path: string) => new URL(`engine/later/${path}?${version}`, options.site);
    const page = new Page(options, new Files(module.FS), later);
    module.page = page;
    const engine = new Engine(module, page, stdout, stderr);
    for (const [path, data] of Object.entries(files)) engine.write(`${BASE_FOLDER}/${path}`, data);
    return engine;
  }

  /**
   * Runs a command to its end, such as `["check", "--pack", "/mine", "--json"]`, as often as you
   * like. `play` returns once its window is open, and the window then runs by itself.
   */
  run(args: readonly string[]): Outcome {
    this.#stdout.take();
    this.#stderr.take();
    const status = this.#module.callMain([...args]);
    return { status, stdout: this.#stdout.take(), stderr: this.#stderr.take() };
  }

  /** Stops the window and its music for good. */
  halt(): void {
    this.#page.halt();
  }
}
