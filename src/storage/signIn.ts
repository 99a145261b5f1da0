import { parseJson } from '../engine/json';
import type { SignInSecrets } from '../engine/model/http/openRouterSignIn';
import type { Connection } from './connections';

const KEY = 'baton.signIn';

/** What this tab keeps while the person is away signing in. */
type PendingSignIn = SignInSecrets & { connection: Connection };

/** Throws when the browser's storage is blocked or full. */
export function keepSignIn(pending: PendingSignIn): void {
  sessionStorage.setItem(KEY, JSON.stringify(pending));
}

/** Gives it only once. */
export function takeSignIn(): PendingSignIn | undefined {
  try {
    const pending = parseJson(sessionStorage.getItem(KEY) ?? '');
    sessionStorage.removeItem(KEY);
    return pending as PendingSignIn | undefined;
  } catch {
    return undefined;
  }
}
