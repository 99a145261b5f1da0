import { beginSignIn, redeemCode } from '../engine/model/http/openRouterSignIn';
import { connectionText } from '../i18n/connection';
import type { Connection } from '../storage/connections';
import { keepSignIn, takeSignIn } from '../storage/signIn';
import { browserTransport, endpointOf } from './connectedModel';
import { useConnectionDialog } from './connections';
import { showToast } from './toasts';

function refuse(line: string): void {
  showToast({ topic: 'signIn', tone: 'error', title: connectionText.signIn.failed, lines: [line] });
}

/** Leaves the page for OpenRouter, which sends the person back with a code. */
export async function signIn(connection: Connection): Promise<boolean> {
  try {
    const here = location.origin + location.pathname;
    const { url, ...secrets } = await beginSignIn(connection.baseUrl, here);
    keepSignIn({ ...secrets, connection: { ...connection, key: '' } });
    location.assign(url);
    return true;
  } catch {
    // Hashing needs a secure page, and the verifier needs storage.
    return false;
  }
}

/** Trades the code in the page's address for a key, if this tab asked for that code. */
export async function finishSignIn(): Promise<void> {
  const query = new URLSearchParams(location.search);
  const code = query.get('code');
  if (code === null) return;
  history.replaceState(null, '', location.pathname + location.hash);
  const pending = takeSignIn();
  if (pending?.state !== query.get('state')) return refuse(connectionText.signIn.notAsked);

  const { connection, verifier } = pending;
  const redeemed = await redeemCode(endpointOf(connection), { code, verifier }, browserTransport);
  if ('refusal' in redeemed) return refuse(redeemed.refusal || connectionText.signIn.noAnswer);
  useConnectionDialog.setState({ open: true, signedIn: { ...connection, ...redeemed } }, true);
}
