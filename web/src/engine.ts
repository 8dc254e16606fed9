// The tickclash program, for a page or a worker. Its files are in memory, and none of them lasts.
import { type Download, download } from "./download.ts";
import type { Module } from "./module.ts";

/** Holds the base pack's cards/, enemies/ and content/, and schema/, starters/ and fonts/. */
export const BASE_FOLDER = "/tickclash";
/** Where the program saves unless it is given --data-dir. */
export const DATA_FOLDER = "/data";

export interface EngineOptions {
  /** The folder of the site's index.html. */
  site: URL;
  /** What `download(site)` gave, if several engines are to share it. */
  downloaded?: Download;
  /** For `play`, and at most one in a document. CSS must give it its size. */
  canvas?: HTMLCanvasElement;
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

export class Engine {
  readonly #module: Module;
  readonly #stdout: Output;
  readonly #stderr: Output;

  private constructor(module: Module, stdout: Output, stderr: Output) {
    this.#module = module;
    this.#stdout = stdout;
    this.#stderr = stderr;
  }

  static async load(options: EngineOptions): Promise<Engine> {
    const { create, program, files } =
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
    const engine = new Engine(module, stdout, stderr);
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

  exists(path: string): boolean {
    return this.#module.FS.analyzePath(path).exists;
  }

  read(path: string): Uint8Array<ArrayBuffer> {
    return this.#module.FS.readFile(path);
  }

  readText(path: string): string {
    return new TextDecoder().decode(this.read(path));
  }

  /** Makes its folder if need be. */
  write(path: string, data: string | Uint8Array): void {
    this.#module.FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    this.#module.FS.writeFile(path, data);
  }

  /** Removes a file or a whole folder, if it is there. */
  remove(path: string): void {
    if (!this.exists(path)) return;
    if (!this.#isFolder(path)) {
      this.#module.FS.unlink(path);
      return;
    }
    for (const name of this.#names(path)) this.remove(`${path}/${name}`);
    this.#module.FS.rmdir(path);
  }

  /** The files in a folder and its subfolders, by their paths from it. */
  list(folder: string): string[] {
    if (!this.exists(folder)) return [];
    return this.#names(folder).flatMap((name) =>
      this.#isFolder(`${folder}/${name}`)
        ? this.list(`${folder}/${name}`).map((path) => `${name}/${path}`)
        : [name],
    );
  }

  #isFolder(path: string): boolean {
    return this.#module.FS.isDir(this.#module.FS.stat(path).mode);
  }

  #names(folder: string): string[] {
    return this.#module.FS.readdir(folder)
      .filter((name) => name !== "." && name !== "..")
      .sort();
  }
}
