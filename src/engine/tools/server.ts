import { messageOf } from '../messageOf';
import { RESPONSE_MEGABYTES, SERVER_SECONDS } from './limits';
import type { Outcome } from './outcome';

/** A tool's server that the person has agreed to, and the secret that was saved for it. */
export interface Server {
  origin: string;
  secret?: string;
}

export interface Line {
  /** Reaches the server's origin and nothing else. */
  fetch: (address: string | URL, init?: RequestInit) => Promise<Response>;
  /** Aborts on Stop, at the time limit, and when a response is too large. */
  signal: AbortSignal;
  /** Takes the secret out of anything that the server said. */
  redact: (text: string) => string;
}

const LONGEST_ERROR = 2000;
const SCHEME = /^(?:Basic|Bearer|Token) +/i;

/** Does `work` under the rules that hold for every tool server, and words whatever goes wrong. */
export async function withServer<Value>(
  server: Server,
  stop: AbortSignal,
  work: (line: Line) => Promise<Value>,
): Promise<Outcome<Value>> {
  const limits = new AbortController();
  const signal = AbortSignal.any([stop, limits.signal]);
  const breach = (what: string): void => limits.abort(new Error(`${server.origin} ${what}`));
  const timer = setTimeout(
    () => breach(`did not answer within ${SERVER_SECONDS} seconds.`),
    SERVER_SECONDS * 1000,
  );
  const redact = (text: string): string => withoutSecret(text, server.secret);
  const guarded: Line['fetch'] = async (address, init = {}) => {
    const signals = init.signal ? [signal, init.signal] : [signal];
    const response = await request(server, address, { ...init, signal: AbortSignal.any(signals) });
    return capped(response, () => breach(`sent more than ${RESPONSE_MEGABYTES} MB.`));
  };
  try {
    return { ok: true, value: await work({ fetch: guarded, signal, redact }) };
  } catch (thrown) {
    const cause: unknown = signal.aborted ? signal.reason : thrown;
    const error = messageOf(cause);
    return { ok: false, error: redact(error).slice(0, LONGEST_ERROR) };
  } finally {
    clearTimeout(timer);
  }
}

async function request(
  { origin, secret }: Server,
  address: string | URL,
  init: RequestInit,
): Promise<Response> {
  if (new URL(address).origin !== origin) throw new Error(`This tool may only call ${origin}.`);
  const headers = new Headers(init.headers);
  if (secret) headers.set('Authorization', SCHEME.test(secret) ? secret : `Bearer ${secret}`);
  const response = await fetch(address, {
    ...init,
    headers,
    redirect: 'manual',
    credentials: 'omit',
    cache: 'no-store',
  }).catch(() => {
    // Still a TypeError: on one, the MCP client tries again with the older protocol's headers.
    throw new TypeError(
      `${origin} could not be reached. It may be down, or may not allow calls from a browser (CORS).`,
    );
  });
  if (response.type === 'opaqueredirect' || (response.status >= 300 && response.status < 400)) {
    await response.body?.cancel();
    throw new Error(`${origin} answered with a redirect, which tools do not follow.`);
  }
  return response;
}

function capped(response: Response, onExcess: () => void): Response {
  // A browser gives these statuses an empty body, yet refuses to build a response with one.
  if (!response.body || response.status === 204 || response.status === 205) return response;
  let room = RESPONSE_MEGABYTES * 1024 * 1024;
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, output) {
      room -= chunk.length;
      if (room >= 0) return output.enqueue(chunk);
      onExcess();
      output.error();
    },
  });
  return new Response(response.body.pipeThrough(counter), response);
}

function withoutSecret(text: string, secret: string | undefined): string {
  const token = secret?.replace(SCHEME, '');
  if (!token) return text;
  const escaped = JSON.stringify(token).slice(1, -1);
  const forms = new Set([
    escaped.replaceAll('/', '\\/'),
    escaped,
    encodeURIComponent(token),
    token,
  ]);
  return [...forms].reduce((rest, form) => rest.replaceAll(form, '[secret]'), text);
}
