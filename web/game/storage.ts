// Keeps a copy of the data folder in IndexedDB.
//
// One tab at a time may write: the one that was opened last. Each has a number, and retires the
// number before its own. Every write begins by adding the writer's number to the retired ones and
// taking it out again, so the database itself refuses a tab that has been retired, even one that
// was frozen and heard nothing of it.
import { DATA_FOLDER, type Files } from "../src/files.ts";

export type Contents = Map<string, Uint8Array>;

export interface Listener {
  /** Why progress is not being kept, or undefined once it is again. */
  onFault(message: string | undefined): void;
  /** Another tab has the saves now. */
  onRetired(): void;
}

const NAME = "tickclash";
const REFUSED = "This browser does not let the game store anything.";

function resultOf<T>(request: IDBRequest<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error ?? new Error(REFUSED));
  });
}

function endOf(transaction: IDBTransaction): Promise<void> {
  return new Promise((resolve, reject) => {
    transaction.oncomplete = () => resolve();
    transaction.onabort = () => reject(transaction.error ?? new Error(REFUSED));
  });
}

function isNamed(error: unknown, name: string): boolean {
  return error instanceof Error && error.name === name;
}

function describe(error: unknown): string {
  return isNamed(error, "QuotaExceededError") ? "This browser's storage is full." : REFUSED;
}

/** The files of the data folder that are worth keeping. */
export function listData(files: Files): string[] {
  return files.list(DATA_FOLDER).filter((path) => path !== "lock");
}

export class Storage {
  readonly #files: Files;
  readonly #listener: Listener;
  readonly #channel = new BroadcastChannel(NAME);
  #database: IDBDatabase | undefined;
  #number = 0;
  #stored = new Set<string>();
  /** Written in memory, and not yet handed to the database. */
  #changed = new Set<string>();
  #scheduled = false;
  #closed = false;
  #failing = false;

  constructor(files: Files, listener: Listener) {
    this.#files = files;
    this.#listener = listener;
  }

  /** Whether closing the tab would lose something. */
  get unsaved(): boolean {
    return this.#failing && !this.#closed;
  }

  /** Fills the data folder, and from then on stores each change to it. */
  async open(): Promise<void> {
    try {
      await this.#takeOver();
    } catch (error) {
      this.#listener.onFault(describe(error));
    }
    this.#files.watch(DATA_FOLDER, (path) => {
      if (path === "lock") return;
      this.#changed.add(path);
      // All that one choice writes goes in together.
      if (!this.#scheduled) queueMicrotask(() => void this.#flush());
      this.#scheduled = true;
    });
  }

  /** Stores all of these or none, for the next start, and after that nothing more. */
  async replace(contents: Contents): Promise<void> {
    try {
      await this.#write(contents, []);
    } catch (error) {
      throw new Error(describe(error), { cause: error });
    }
    this.#closed = true;
  }

  async #takeOver(): Promise<void> {
    const opening = indexedDB.open(NAME, 1);
    opening.onupgradeneeded = () => {
      opening.result.createObjectStore("files");
      opening.result.createObjectStore("retired");
    };
    const database = await resultOf(opening);
    const claim = database.transaction(["retired"], "readwrite");
    const counting = claim.objectStore("retired").count();
    counting.onsuccess = () => claim.objectStore("retired").put(true, counting.result);
    // A full store takes no claim, but what is in it can still be read and exported.
    const unclaimed = await endOf(claim).then(() => undefined, describe);

    const store = database.transaction("files").objectStore("files");
    const [paths, contents] = await Promise.all([
      resultOf(store.getAllKeys()) as Promise<string[]>,
      resultOf(store.getAll()) as Promise<Uint8Array[]>,
    ]);
    paths.forEach((path, at) => this.#files.write(`${DATA_FOLDER}/${path}`, contents[at] ?? ""));
    this.#stored = new Set(paths);
    if (unclaimed !== undefined) {
      this.#listener.onFault(unclaimed);
      return;
    }

    this.#database = database;
    this.#number = counting.result + 1;
    this.#channel.onmessage = ({ data }: MessageEvent<number>) => {
      if (data > this.#number) this.#retire();
    };
    this.#channel.postMessage(this.#number);
  }

  #retire(): void {
    this.#closed = true;
    this.#listener.onRetired();
  }

  async #flush(): Promise<void> {
    this.#scheduled = false;
    if (this.#closed) return;
    const before = this.#stored;
    const changed = this.#changed;
    const present = new Set(listData(this.#files));
    const fresh = [...present].filter((path) => changed.has(path) || !before.has(path));
    const gone = [...before].filter((path) => !present.has(path));
    this.#stored = present;
    this.#changed = new Set();
    try {
      const read = (path: string) => [path, this.#files.read(`${DATA_FOLDER}/${path}`)] as const;
      await this.#write(new Map(fresh.map(read)), gone);
      if (this.#failing && this.#changed.size === 0) {
        this.#failing = false;
        this.#listener.onFault(undefined);
      }
    } catch (error) {
      if (isNamed(error, "ConstraintError")) {
        this.#retire();
        return;
      }
      // The next change tries these again.
      for (const path of fresh) this.#changed.add(path);
      for (const path of gone) this.#stored.add(path);
      this.#failing = true;
      if (this.#database) this.#listener.onFault(describe(error));
    }
  }

  async #write(contents: Contents, gone: string[]): Promise<void> {
    if (!this.#database) throw new Error(REFUSED);
    const transaction = this.#database.transaction(["files", "retired"], "readwrite", {
      durability: "strict",
    });
    try {
      transaction.objectStore("retired").add(true, this.#number);
      transaction.objectStore("retired").delete(this.#number);
      for (const path of gone) transaction.objectStore("files").delete(path);
      for (const [path, bytes] of contents) transaction.objectStore("files").put(bytes, path);
    } catch (error) {
      transaction.abort();
      throw error;
    }
    // It then needs nothing more of this tab, which may be closing.
    transaction.commit();
    await endOf(transaction);
  }
}
