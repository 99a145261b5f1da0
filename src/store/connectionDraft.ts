import { readBaseUrl, readKey, type AddressFault } from '../engine/model/endpoint';
import { PRESETS, presetIdOf, type PresetId } from '../engine/model/presets';
import type { Connection } from '../storage/connections';

/** A connection as it is being typed. */
export interface Draft extends Omit<Connection, 'provider' | 'key' | 'needsKey'> {
  provider: PresetId;
  /** The name of the saved connection that this edits. */
  replaces?: string;
  /** Absent until the key's field is touched. */
  typedKey?: string;
  /** A key that was given earlier, and the origin that it was given for. */
  earlier?: { key: string; origin: string };
}

export interface DraftFaults {
  name?: 'blank' | 'taken';
  baseUrl?: AddressFault;
  key?: 'blank' | 'unsendable';
  model?: 'blank';
}

export function draftOf(connection: Connection, replaces: string | undefined): Draft {
  const { key, needsKey: _needsKey, provider, ...fields } = connection;
  const earlier = { key, origin: new URL(connection.baseUrl).origin };
  return { ...fields, provider: presetIdOf(provider), replaces, earlier };
}

export function newDraft(provider: PresetId, saved: Connection[], wantedName?: string): Draft {
  const { label, baseUrl, api } = PRESETS[provider];
  const taken = new Set(saved.map(({ name }) => name));
  let name = wantedName ?? label;
  for (let copy = 2; taken.has(name); copy++) name = `${label} ${copy}`;
  return { name, provider, api, baseUrl, model: '', remember: false };
}

/** An earlier key does not follow the address to another origin: it has to be entered again. */
export function keyOf({ typedKey, earlier, baseUrl }: Draft): string {
  if (typedKey !== undefined) return typedKey;
  const address = readBaseUrl(baseUrl);
  const origin = 'baseUrl' in address && new URL(address.baseUrl).origin;
  return earlier && earlier.origin === origin ? earlier.key : '';
}

/** The connection that a draft describes, or what is wrong with the fields that are `needed`. */
export function readDraft(
  draft: Draft,
  saved: Connection[],
  needed: (keyof DraftFaults)[],
): { connection: Connection } | { faults: DraftFaults } {
  const { provider, api, remember, replaces } = draft;
  const name = draft.name.trim();
  const model = draft.model.trim();
  const address = readBaseUrl(draft.baseUrl, provider);
  const key = readKey(keyOf(draft));

  const all: DraftFaults = {};
  if (!name) all.name = 'blank';
  if (name !== replaces && saved.some((other) => other.name === name)) all.name = 'taken';
  if (key === undefined) all.key = 'unsendable';
  if (key === '' && PRESETS[provider].keyUrl) all.key = 'blank';
  if (!model) all.model = 'blank';
  const faults: DraftFaults = Object.fromEntries(
    needed.filter((field) => all[field]).map((field) => [field, all[field]]),
  );
  if ('fault' in address) return { faults: { ...faults, baseUrl: address.fault } };
  if (Object.keys(faults).length > 0) return { faults };
  const keyed = { key: key ?? '', needsKey: Boolean(key), remember };
  return { connection: { name, provider, api, ...address, model, ...keyed } };
}
