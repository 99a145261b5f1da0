import * as z from 'zod/mini';
import { parseJson } from '../engine/json';
import { storedKeys } from './preferences';

/** The person's yes to one design calling one origin. Sending it a secret takes a yes of its own. */
export interface Consent {
  designId: string;
  origin: string;
  secret?: string;
}

// One key a consent, so that two tabs never overwrite each other's.
const PREFIX = 'baton.consent.';
const scope = z.tuple([z.string(), z.string(), z.nullable(z.string())]);

/** Those that the browser would not store, which last until the tab closes. */
const unstored = new Set<string>();

export function consentKey({ designId, origin, secret }: Consent): string {
  return PREFIX + JSON.stringify([designId, origin, secret]);
}

export function readConsents(): Consent[] {
  return [...new Set([...storedKeys(PREFIX), ...unstored])].sort().flatMap((key) => {
    const parts = scope.safeParse(parseJson(key.slice(PREFIX.length))).data;
    return parts ? { designId: parts[0], origin: parts[1], secret: parts[2] ?? undefined } : [];
  });
}

export function addConsent(consent: Consent): void {
  try {
    localStorage.setItem(consentKey(consent), 'yes');
  } catch {
    unstored.add(consentKey(consent));
  }
}

export function removeConsent(consent: Consent): void {
  const key = consentKey(consent);
  unstored.delete(key);
  if (storedKeys(PREFIX).includes(key)) localStorage.removeItem(key);
}
