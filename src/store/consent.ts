import { originOf } from '../engine/tools/address';
import { failed, type Outcome } from '../engine/tools/outcome';
import type { Server } from '../engine/tools/server';
import { readPreference, writePreference } from '../storage/preferences';
import { readSecrets } from '../storage/secrets';
import { askPerson } from './prompts';
import { useTrust } from './trust';

interface Question {
  tool: string;
  origin: string;
  secret?: string;
}

/** Open questions, so that calls side by side to one origin ask once. */
const open = new Map<string, Promise<boolean | undefined>>();
/** For a browser that stores nothing. */
const granted = new Set<string>();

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
  if (!(await hasConsent({ tool, origin, secret: secret?.name }, signal))) {
    return failed(`The user did not allow calls to ${origin}.`);
  }
  return { ok: true, value: { origin, secret: secret?.value } };
}

async function hasConsent(question: Question, signal: AbortSignal): Promise<boolean> {
  // Agreeing to an origin is not yet agreeing to send it a secret.
  const scope = [useTrust.getState().designId, question.origin, question.secret];
  const key = `consent.${JSON.stringify(scope)}`;
  while (!granted.has(key) && readPreference(key) === undefined) {
    const asked =
      open.get(key) ?? askPerson('consent', question, signal).finally(() => open.delete(key));
    open.set(key, asked);
    const answer = await asked;
    if (answer === false || signal.aborted) return false;
    // No answer means that the call which asked was stopped, so this one asks in its place.
    if (answer === undefined) continue;
    granted.add(key);
    writePreference(key, 'yes');
  }
  return true;
}
