import {
  openDB,
  type DBSchema,
  type IDBPDatabase,
  type IDBPTransaction,
  type StoreNames,
} from 'idb';
import type { TestRun } from '../engine/evals/results';
import type { LogEvent } from '../engine/log/events';

const NAME = 'baton';
const VERSION = 1;
/** Opening can wait for ever, behind an upgrade that a stuck tab holds up. */
const OPEN_WITHIN_MS = 10_000;

/** What a list needs to know, so that listing loads no design. */
export interface DesignHeader {
  id: string;
  name: string;
  agents: number;
  updatedAt: number;
  modelsAccepted: boolean;
  /** Names the last write, so that a tab can tell whether another has written since. */
  revision: string;
}

export interface ConversationHeader {
  id: string;
  designId: string;
  title: string;
  isFork?: boolean;
  /** How many events are stored. */
  count: number;
  updatedAt: number;
  revision: string;
}

export interface TestRunHeader extends Pick<TestRun, 'startedAt' | 'models' | 'repeats' | 'state'> {
  passed: number;
  total: number;
}

/** Designs are `unknown`, because a newer or broken page may have written them. */
interface Schema extends DBSchema {
  designHeaders: { key: string; value: DesignHeader };
  designs: { key: string; value: unknown };
  conversations: { key: string; value: ConversationHeader; indexes: { designId: string } };
  /** Runs of events, under the index of the first. */
  events: { key: [conversation: string, from: number]; value: LogEvent[] };
  logDesigns: { key: [conversation: string, hash: string]; value: [hash: string, design: unknown] };
  testRunHeaders: { key: [design: string, startedAt: number]; value: TestRunHeader };
  testRuns: { key: [design: string, startedAt: number]; value: TestRun };
}

type Stores = StoreNames<Schema>[];
export type Transaction<Mode extends IDBTransactionMode = 'readwrite'> = IDBPTransaction<
  Schema,
  Stores,
  Mode
>;

export type StorageFault = 'full' | 'blocked' | 'newer';

export function storageFaultOf(error: unknown): StorageFault {
  const name = error instanceof DOMException ? error.name : '';
  if (name === 'QuotaExceededError') return 'full';
  return name === 'VersionError' ? 'newer' : 'blocked';
}

export function newId(): string {
  return crypto.getRandomValues(new BigUint64Array(2)).join('-');
}

/** All keys that start with this id. A list sorts after every number and text. */
export function partsOf(id: string): IDBKeyRange {
  return IDBKeyRange.bound([id], [id, []]);
}

let connection: Promise<IDBPDatabase<Schema>> | undefined;

function connect(): Promise<IDBPDatabase<Schema>> {
  const opening = openDB<Schema>(NAME, VERSION, {
    upgrade(database) {
      database.createObjectStore('designHeaders', { keyPath: 'id' });
      database.createObjectStore('designs');
      const conversations = database.createObjectStore('conversations', { keyPath: 'id' });
      conversations.createIndex('designId', 'designId');
      database.createObjectStore('events');
      database.createObjectStore('logDesigns');
      database.createObjectStore('testRunHeaders');
      database.createObjectStore('testRuns');
    },
    // A newer Baton in another tab wants to upgrade. Reconnecting then fails as `newer`.
    blocking() {
      void opening.then((database) => database.close());
      connection = undefined;
    },
    terminated: () => (connection = undefined),
  });
  // A late answer replaces the time-out, so that saving catches up.
  opening.then(
    () => (connection = opening),
    () => (connection = undefined),
  );
  return new Promise((resolve, reject) => {
    const timer = setTimeout(reject, OPEN_WITHIN_MS, new Error('The database does not answer.'));
    void opening.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

/** All of `work` takes effect, or none of it. It may await only the transaction's own requests. */
export async function transact<Mode extends 'readonly' | 'readwrite', Result>(
  mode: Mode,
  work: (transaction: Transaction<Mode>) => Promise<Result>,
): Promise<Result> {
  const database = await (connection ??= connect());
  const transaction = database.transaction([...database.objectStoreNames], mode);
  try {
    const [result] = await Promise.all([work(transaction), transaction.done]);
    return result;
  } catch (error) {
    abandon(transaction);
    throw error;
  }
}

function abandon(transaction: { abort(): void }): void {
  try {
    transaction.abort();
  } catch {
    // A request that failed has aborted it already.
  }
}
