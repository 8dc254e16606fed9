// What the workshop's panels share.
import type { Checked } from "./engine/reports.ts";
import { isYaml, type Pack } from "./pack/pack.ts";

/** A value that tells of its changes. */
export class Watched<Value> {
  #value: Value;
  readonly #watchers: ((value: Value) => void)[] = [];

  constructor(value: Value) {
    this.#value = value;
  }

  get value(): Value {
    return this.#value;
  }

  set(value: Value): void {
    if (value === this.#value) return;
    this.#value = value;
    for (const watcher of this.#watchers) watcher(value);
  }

  watch(watcher: (value: Value) => void): void {
    this.#watchers.push(watcher);
  }
}

export interface Cursor {
  line: number;
  /** The number under it, and its path as `--set` takes it. */
  number?: { key: string; value: string } | undefined;
}

export class Desk {
  readonly pack = new Watched<Pack>({ name: "", files: new Map() });
  /** Counts the packs that were opened. */
  readonly opened = new Watched(0);
  /** Of the file in the editor. */
  readonly path = new Watched("");
  readonly cursor = new Watched<Cursor>({ line: 1 });
  /** The loader's latest answer, which may be about an earlier text. */
  readonly checked = new Watched<Checked | undefined>(undefined);
  /** The latest without an error. */
  readonly good = new Watched<Checked | undefined>(undefined);

  open(pack: Pack): void {
    this.checked.set(undefined);
    this.good.set(undefined);
    this.opened.set(this.opened.value + 1);
    this.path.set("");
    this.change(pack);
  }

  change(pack: Pack, path = this.path.value): void {
    this.pack.set(pack);
    const paths = [...pack.files.keys()];
    this.path.set(pack.files.has(path) ? path : (paths.find(isYaml) ?? paths[0] ?? ""));
  }

  write(path: string, bytes: Uint8Array): void {
    const { name, files } = this.pack.value;
    this.pack.set({ name, files: new Map(files).set(path, bytes) });
  }
}

/** Makes `work` run one at a time; all the calls that come meanwhile are one more run. */
export function oneAtATime(work: () => Promise<void>): () => void {
  let queue = Promise.resolve();
  let waiting = false;
  return () => {
    if (waiting) return;
    waiting = true;
    queue = queue
      .then(() => {
        waiting = false;
        return work();
      })
      .catch(reportError);
  };
}
