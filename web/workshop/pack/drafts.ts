// The packs that this browser keeps, in a database of their own, apart from the game's saves.
import { createStore, del, get, update, values } from "idb-keyval";
import type { Pack } from "./pack.ts";

export interface Draft {
  id: string;
  /** New with each write, so that a tab can tell whether another has written since. */
  stamp: string;
  time: number;
  pack: Pack;
}

const store = createStore("tickclash-workshop", "drafts");

const randomId = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

/** The latest first. */
export async function listDrafts(): Promise<Draft[]> {
  return (await values<Draft>(store)).sort((a, b) => b.time - a.time);
}

export const readDraft = async (id: string): Promise<Draft | undefined> => get<Draft>(id, store);

export const deleteDraft = async (id: string): Promise<void> => del(id, store);

/** Writes over `last`, or a new draft. Returns nothing, and writes nothing, if `last` is stale. */
export async function writeDraft(pack: Pack, last?: Draft): Promise<Draft | undefined> {
  const draft = { id: last?.id ?? randomId(), stamp: randomId(), time: Date.now(), pack };
  let written: Draft | undefined;
  await update<Draft>(
    draft.id,
    (stored) => (stored && stored.stamp !== last?.stamp ? stored : (written = draft)),
    store,
  );
  return written;
}
