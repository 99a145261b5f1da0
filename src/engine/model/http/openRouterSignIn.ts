import { base64Url } from '../../base64Url';
import { isJsonObject } from '../../json';
import type { Endpoint } from '../endpoint';
import { ProviderError, textOf } from '../wire';
import { failureOf } from './failures';
import { readWhole, send, type Transport } from './send';

export interface SignInSecrets {
  verifier: string;
  state: string;
}

function randomText(): string {
  return base64Url(crypto.getRandomValues(new Uint8Array(32)));
}

/** Starts OAuth with PKCE, on the site of the address that the key will be used at. */
export async function beginSignIn(
  baseUrl: string,
  callbackUrl: string,
): Promise<SignInSecrets & { url: string }> {
  const secrets = { verifier: randomText(), state: randomText() };
  const digest = await crypto.subtle.digest('SHA-256', new TextEncoder().encode(secrets.verifier));
  const url = new URL('/auth', baseUrl);
  url.search = new URLSearchParams({
    callback_url: callbackUrl,
    code_challenge: base64Url(new Uint8Array(digest)),
    code_challenge_method: 'S256',
    state: secrets.state,
  }).toString();
  return { ...secrets, url: url.href };
}

/** The key, or else what OpenRouter said, if it said anything. */
export async function redeemCode(
  endpoint: Endpoint,
  { code, verifier }: { code: string; verifier: string },
  transport: Transport,
): Promise<{ key: string } | { refusal: string }> {
  const body = { code, code_verifier: verifier, code_challenge_method: 'S256' };
  const sending = { path: '/auth/keys', body, signal: AbortSignal.timeout(30_000) };
  try {
    const answer = await readWhole(await send(endpoint, sending, transport));
    const key = isJsonObject(answer) && textOf(answer.key);
    return key ? { key } : { refusal: '' };
  } catch (error) {
    return { refusal: error instanceof ProviderError ? failureOf(error, endpoint).detail : '' };
  }
}
