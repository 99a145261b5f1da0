import type { ToolOfKind } from '../design/schema';
import { isJsonObject, type JsonObject } from '../json';
import { fillAddress } from './address';
import type { ToolOutput } from './runners';
import { withServer, type Server } from './server';

/** Far more than a result keeps, so a longer response is cut, and marked, like any long result. */
const ENOUGH_CHARACTERS = 500_000;
const BINARY = /^(?:image\/(?!svg)|audio\/|video\/|font\/|application\/(?:pdf|zip|gzip))/i;

export async function callHttp(
  tool: ToolOfKind<'http'>,
  args: JsonObject,
  server: Server,
  signal: AbortSignal,
): Promise<ToolOutput> {
  const address = fillAddress(tool.url, args, optionalArguments(tool.parameters));
  if (!address.ok) return address;
  const { method } = tool;
  const payload = method !== 'GET' &&
    method !== 'DELETE' && {
      headers: { 'Content-Type': 'application/json' },
      body: JSON.stringify(args),
    };
  const outcome = await withServer(server, signal, async ({ fetch, redact }) => {
    const response = await fetch(address.value, { method, ...payload });
    const text = await startOf(response);
    const status = `${server.origin} answered with status ${response.status}`;
    if (!response.ok) throw new Error(text ? `${status}: ${text}` : `${status}.`);
    return redact(text) || `${status} and no content.`;
  });
  return outcome.ok ? { ok: true, content: outcome.value } : outcome;
}

function optionalArguments({ properties, required }: JsonObject = {}): string[] {
  const names = isJsonObject(properties) ? Object.keys(properties) : [];
  return names.filter((name) => !Array.isArray(required) || !required.includes(name));
}

async function startOf({ body, headers }: Response): Promise<string> {
  if (!body) return '';
  const type = headers.get('Content-Type') ?? '';
  if (BINARY.test(type)) {
    await body.cancel();
    return `[${type} content, which is not text]`;
  }
  const charset = /charset="?([\w-]+)/i.exec(type)?.[1];
  const reader = body.pipeThrough(decoderFor(charset)).getReader();
  let text = '';
  while (text.length < ENOUGH_CHARACTERS) {
    const { done, value } = await reader.read().catch(() => {
      throw new Error('The connection broke before the response was complete.');
    });
    if (done) return text;
    text += value;
  }
  await reader.cancel();
  return text;
}

function decoderFor(charset: string | undefined): TextDecoderStream {
  try {
    return new TextDecoderStream(charset);
  } catch {
    // The server named a charset that does not exist.
    return new TextDecoderStream();
  }
}
