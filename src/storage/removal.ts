import { partsOf, transact, type Transaction } from './database';

/** Puts back exactly what was removed, whether or not this version can read it. */
export type PutBack = () => Promise<void>;

type StoreName = Transaction['objectStoreNames'][number];
type Take = (store: StoreName, range: IDBKeyRange) => Promise<void>;

async function remove(choose: (take: Take, tx: Transaction) => Promise<void>): Promise<PutBack> {
  const taken: [store: StoreName, keys: unknown[], values: unknown[]][] = [];
  await transact('readwrite', (tx) =>
    choose(async (name, range) => {
      const store = tx.objectStore(name);
      taken.push([name, await store.getAllKeys(range), await store.getAll(range)]);
      await store.delete(range);
    }, tx),
  );
  return () =>
    transact('readwrite', async (tx) => {
      for (const [name, keys, values] of taken) {
        const store = tx.objectStore(name);
        for (const [index, key] of keys.entries()) {
          // Another tab that still had the design open may have stored it anew since.
          if ((await store.count(key as never)) > 0) continue;
          await store.put(values[index], store.keyPath ? undefined : (key as never));
        }
      }
    });
}

async function takeConversation(take: Take, id: string): Promise<void> {
  await take('conversations', IDBKeyRange.only(id));
  await take('events', partsOf(id));
  await take('logDesigns', partsOf(id));
}

export function removeConversation(id: string): Promise<PutBack> {
  return remove((take) => takeConversation(take, id));
}

/** Removes its conversations and test runs too. */
export function removeDesign(id: string): Promise<PutBack> {
  return remove(async (take, tx) => {
    await take('designHeaders', IDBKeyRange.only(id));
    await take('designs', IDBKeyRange.only(id));
    await take('testRunHeaders', partsOf(id));
    await take('testRuns', partsOf(id));
    const conversations = await tx.objectStore('conversations').index('designId').getAllKeys(id);
    for (const conversation of conversations) await takeConversation(take, conversation);
  });
}
