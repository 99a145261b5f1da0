import { mergeDesigns } from '../engine/design/merge';
import { readDesign } from '../engine/design/readDesign';
import type { Design } from '../engine/design/schema';
import type { Read } from '../engine/input/problem';
import { newId, transact, type DesignHeader, type Transaction } from './database';
import { newCopy, type Stored, type WorkingCopy } from './workingCopy';

export function headerOf({ id, design, modelsAccepted, nextRevision }: WorkingCopy): DesignHeader {
  const { name, agents } = design;
  const updatedAt = Date.now();
  return { id, name, agents: agents.length, updatedAt, modelsAccepted, revision: nextRevision };
}

/** The latest first. */
export async function listDesigns(): Promise<DesignHeader[]> {
  const headers = await transact('readonly', (tx) => tx.objectStore('designHeaders').getAll());
  return headers.sort((one, other) => other.updatedAt - one.updatedAt);
}

export function loadRawDesign(id: string): Promise<[DesignHeader | undefined, unknown]> {
  return transact('readonly', (tx) =>
    Promise.all([tx.objectStore('designHeaders').get(id), tx.objectStore('designs').get(id)]),
  );
}

/** Nothing if there is no such design. */
export async function loadCopy(id: string): Promise<Read<WorkingCopy> | undefined> {
  const [header, raw] = await loadRawDesign(id);
  if (!header) return undefined;
  const read = readDesign(raw);
  if (!read.ok) return read;
  const stored = { design: read.value, revision: header.revision };
  return { ok: true, value: { ...newCopy(read.value, header.modelsAccepted), id, stored } };
}

type Synced = Stored & { modelsAccepted: boolean };

/**
 * Stores the copy's edits along with those of other tabs, and returns what is stored then. It
 * writes nothing and returns nothing if that would overwrite work, or a design that it cannot read.
 */
export function syncDesign(copy: WorkingCopy): Promise<Synced | undefined> {
  return transact('readwrite', async (tx) => {
    const header = await tx.objectStore('designHeaders').get(copy.id);
    const modelsAccepted = copy.modelsAccepted || header?.modelsAccepted === true;
    const ours = { ...copy, modelsAccepted };
    if (!header || header.revision === copy.nextRevision) return write(tx, ours);

    const untouched = header.revision === copy.stored?.revision;
    const design = untouched ? copy.design : await withStoredEdits(tx, copy);
    if (!design) return undefined;
    if (copy.design === copy.stored?.design && modelsAccepted === header.modelsAccepted) {
      return { design, revision: header.revision, modelsAccepted };
    }
    // A merged write gets a name of its own: repeating it without the merge would undo that.
    return write(tx, untouched ? ours : { ...ours, design, nextRevision: newId() });
  });
}

async function withStoredEdits(tx: Transaction, copy: WorkingCopy): Promise<Design | undefined> {
  const theirs = readDesign(await tx.objectStore('designs').get(copy.id));
  // A page that closed during its first write left no version to tell each side's edits by.
  if (!theirs.ok || !copy.stored) return undefined;
  const merged = mergeDesigns(copy.stored.design, copy.design, theirs.value);
  return merged?.clashed ? undefined : merged?.design;
}

async function write(tx: Transaction, copy: WorkingCopy): Promise<Synced> {
  const { id, design, nextRevision, modelsAccepted } = copy;
  await tx.objectStore('designs').put(design, id);
  await tx.objectStore('designHeaders').put(headerOf(copy));
  return { design, revision: nextRevision, modelsAccepted };
}
