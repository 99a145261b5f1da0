import * as z from 'zod/mini';
import { parseJson } from '../engine/json';

const secret = z.object({
  name: z.string(),
  /** The only origin that it is ever sent to. */
  origin: z.string(),
  value: z.string(),
  /** Whether it outlives the tab. */
  remember: z.boolean(),
});

export type Secret = z.output<typeof secret>;

// One key a secret, so that two tabs never overwrite each other's.
const PREFIX = 'baton.secret.';

/** By name. This tab's secret hides a remembered one of the same name. */
export function readSecrets(): Secret[] {
  try {
    const stored = [localStorage, sessionStorage]
      .flatMap((area) => Object.entries<string>(area))
      .filter(([key]) => key.startsWith(PREFIX));
    return [...new Map(stored).values()]
      .flatMap((text) => secret.safeParse(parseJson(text)).data ?? [])
      .sort((one, other) => one.name.localeCompare(other.name));
  } catch {
    return [];
  }
}

/** Saves or, given nothing, removes. False when the browser's storage is blocked or full. */
export function writeSecret(name: string, next: Secret | undefined): boolean {
  try {
    const home = next && (next.remember ? localStorage : sessionStorage);
    home?.setItem(PREFIX + name, JSON.stringify(next));
    for (const area of [localStorage, sessionStorage]) {
      if (area !== home) area.removeItem(PREFIX + name);
    }
    return true;
  } catch {
    return false;
  }
}
