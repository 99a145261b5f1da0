import * as z from 'zod/mini';
import { positiveInteger } from '../engine/input/shapes';
import { parseJson } from '../engine/json';
import { DEFAULT_CALL_CAP } from '../engine/limits';

const SETUP = 'baton.connections';
const KEY_PREFIX = 'baton.key.';

// Storing goes by this list of fields, so a key cannot end up in it.
const storedConnection = z.object({
  name: z.string(),
  provider: z.string(),
  api: z.enum(['chat', 'responses']),
  baseUrl: z.string(),
  model: z.string(),
  /** Whether its key outlives the tab. */
  remember: z.boolean(),
  /** Whether it was saved with a key, which another tab will not have. */
  needsKey: z.boolean(),
});

const storedSetup = z.object({
  connections: z.array(storedConnection),
  /** Absent for the offline demo. */
  defaultName: z.optional(z.string()),
  /** With no default connection: the person plays the model, in place of the offline demo. */
  byHand: z.optional(z.boolean()),
  /** Whether the default replaces every agent's own connection and model (R4). */
  override: z.boolean(),
  callCap: positiveInteger,
});

/** Kept with its address, so that it cannot follow a connection that another tab has moved. */
const storedKey = z.object({ baseUrl: z.string(), key: z.string() });

export type Connection = z.output<typeof storedConnection> & { key: string };
export type Setup = Omit<z.output<typeof storedSetup>, 'connections'> & {
  connections: Connection[];
};

const FIRST_SETUP: Setup = { connections: [], override: false, callCap: DEFAULT_CALL_CAP };

export function readSetup(): Setup {
  try {
    const setup = storedSetup.parse(parseJson(localStorage.getItem(SETUP) ?? ''));
    const connections = setup.connections.map((stored) => ({ ...stored, key: keyOf(stored) }));
    return { defaultName: undefined, byHand: undefined, ...setup, connections };
  } catch {
    return FIRST_SETUP;
  }
}

function keyOf({ name, baseUrl }: z.output<typeof storedConnection>): string {
  const found = [sessionStorage, localStorage].map((area) => {
    return storedKey.safeParse(parseJson(area.getItem(KEY_PREFIX + name) ?? '')).data;
  });
  return found.find((stored) => stored?.baseUrl === baseUrl)?.key ?? '';
}

/** False when the browser's storage is blocked or full. */
export function writeSetup(setup: Setup, before: Setup): boolean {
  try {
    for (const { name } of before.connections.filter((old) => !setup.connections.includes(old))) {
      for (const area of [sessionStorage, localStorage]) area.removeItem(KEY_PREFIX + name);
    }
    for (const connection of setup.connections) {
      const { name, baseUrl, key, remember } = connection;
      if (!key || before.connections.includes(connection)) continue;
      const area = remember ? localStorage : sessionStorage;
      area.setItem(KEY_PREFIX + name, JSON.stringify({ baseUrl, key }));
    }
    localStorage.setItem(SETUP, JSON.stringify(storedSetup.parse(setup)));
    return true;
  } catch {
    return false;
  }
}

/** Calls back when another tab changes the connections. */
export function watchSetup(onChange: () => void): void {
  addEventListener('storage', ({ key }) => {
    if (key === null || key === SETUP || key.startsWith(KEY_PREFIX)) onChange();
  });
}
