// The program's files, which are in memory.
import type { FileSystem } from "./module.ts";

/** Holds the base pack's cards/, enemies/ and content/, and schema/, starters/ and fonts/. */
export const BASE_FOLDER = "/tickclash";
/** Where the program saves unless it is given --data-dir. */
export const DATA_FOLDER = "/data";

export class Files {
  readonly #system: FileSystem;

  constructor(system: FileSystem) {
    this.#system = system;
  }

  exists(path: string): boolean {
    return this.#system.analyzePath(path).exists;
  }

  read(path: string): Uint8Array<ArrayBuffer> {
    return this.#system.readFile(path);
  }

  readText(path: string): string {
    return new TextDecoder().decode(this.read(path));
  }

  /** Makes its folder if need be. */
  write(path: string, data: string | Uint8Array): void {
    this.#system.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    this.#system.writeFile(path, data);
  }

  /** Removes a file or a whole folder, if it is there. */
  remove(path: string): void {
    if (!this.exists(path)) return;
    if (!this.#isFolder(path)) {
      this.#system.unlink(path);
      return;
    }
    for (const name of this.#names(path)) this.remove(`${path}/${name}`);
    this.#system.rmdir(path);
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

  /** Tells the listener of each file in the folder that is written, renamed or removed. */
  watch(folder: string, listener: (path: string) => void): void {
    const system = this.#system;
    const { close, rename, unlink } = system;
    const tell = (path: string) => {
      if (path.startsWith(`${folder}/`)) listener(path.slice(folder.length + 1));
    };
    system.close = (stream) => {
      close(stream);
      if (stream.isWrite) tell(stream.path);
    };
    system.rename = (from, to) => {
      rename(from, to);
      tell(from);
      tell(to);
    };
    system.unlink = (path) => {
      unlink(path);
      tell(path);
    };
  }

  #isFolder(path: string): boolean {
    return this.#system.isDir(this.#system.stat(path).mode);
  }

  #names(folder: string): string[] {
    return this.#system
      .readdir(folder)
      .filter((name) => name !== "." && name !== "..")
      .sort();
  }
}
