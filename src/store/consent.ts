import { create } from 'zustand';
import { originOf } from '../engine/tools/address';
import { failed, type Outcome } from '../engine/tools/outcome';
import type { Server } from '../engine/tools/server';
import {
  addConsent,
  consentKey,
  readConsents,
  removeConsent,
  type Consent,
} from '../storage/consents';
import { readSecrets } from '../storage/secrets';
import { askPerson } from './prompts';
import type { Store } from './store';
import { useTrust } from './trust';

/** What the person has allowed, in every design. */
export const useConsents: Store<Consent[]> = create(readConsents);

addEventListener('storage', refresh);

function refresh(): void {
  useConsents.setState(readConsents(), true);
}

/** The next call asks again. */
export function withdrawConsent(consent: Consent): void {
  removeConsent(consent);
  refresh();
}

/** Withdraws all that one design was allowed. */
export function forgetConsent(designId: string): void {
  for (const consent of readConsents()) if (consent.designId === designId) removeConsent(consent);
  refresh();
}

/** Open questions, so that calls side by side to one origin ask once. */
const open = new Map<string, Promise<boolean | undefined>>();

/** The server behind a tool's address, once its secret is found and the person has agreed. */
export async function serverFor(
  { name: tool, auth }: { name: string; auth?: string },
  address: string,
  signal: AbortSignal,
): Promise<Outcome<Server>> {
  const origin = originOf(address);
  if (origin === undefined) {
    return failed(
      "The tool's address must start with http:// or https:// and a fixed host, with no password.",
    );
  }
  const secret = auth ? readSecrets().find(({ name }) => name === auth) : undefined;
  if (auth && !secret) return failed(`No secret named "${auth}" is saved on this device.`);
  if (secret && secret.origin !== origin) {
    return failed(
      `The secret "${auth}" was saved for another origin, so ${origin} was not called.`,
    );
  }
  const consent = { designId: useTrust.getState().designId, origin, secret: secret?.name };
  if (!(await obtain(consent, tool, signal))) {
    return failed(`The user did not allow calls to ${origin}.`);
  }
  return { ok: true, value: { origin, secret: secret?.value } };
}

async function obtain(consent: Consent, tool: string, signal: AbortSignal): Promise<boolean> {
  const key = consentKey(consent);
  const question = { tool, origin: consent.origin, secret: consent.secret };
  while (!readConsents().map(consentKey).includes(key)) {
    const asked =
      open.get(key) ?? askPerson('consent', question, signal).finally(() => open.delete(key));
    open.set(key, asked);
    const answer = await asked;
    if (answer === false || signal.aborted) return false;
    // No answer means that the call which asked was stopped, so this one asks in its place.
    if (answer === undefined) continue;
    addConsent(consent);
    refresh();
  }
  return true;
}
