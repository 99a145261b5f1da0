import { randomUUID } from 'node:crypto';
import type { IncomingHttpHeaders } from 'node:http';
import type { WireBody, WireMessage } from '../../src/engine/testing/strictRules';

/** A place in a reply where the stream stays open until the test lets it go on. */
export class Hold {
  #reach = () => {};
  release = () => {};
  /** Resolves when everything before the hold has been sent. */
  readonly reached = new Promise<void>((resolve) => (this.#reach = resolve));
  readonly #released = new Promise<void>((resolve) => (this.release = resolve));

  wait(): Promise<void> {
    this.#reach();
    return this.#released;
  }
}

export interface ScriptedCall {
  name: string;
  /** A string is sent as it is, so it may be broken JSON. */
  args?: object | string;
  id?: string;
}

export interface StreamedReply {
  /** One chunk for each string. */
  text?: string | (string | Hold)[];
  reasoning?: string;
  /** A string is the name of a tool that is called without arguments. */
  calls?: (string | ScriptedCall)[];
  finish?: 'length' | 'content_filter';
  /** Instead of finishing: close cleanly, drop the socket, or send an error inside the stream. */
  end?: 'cut' | 'reset' | { error: object };
  /** `null` sends none. */
  usage?: { input: number; output: number } | null;
}

export interface HttpReply {
  status: number;
  /** A string is the error's message, and an object is the error. */
  error?: string | object;
  /** Sent as it is, instead of an error. */
  body?: string;
  headers?: Record<string, string>;
}

/** Plain text, a stream, an HTTP response, or the exact events of a stream. */
export type Reply = string | StreamedReply | HttpReply | { events: (object | string | Hold)[] };

export interface Recorded {
  path: string;
  headers: IncomingHttpHeaders;
  /** In the Chat Completions shape, whichever API was called. */
  body: WireBody;
  /** The body as it arrived. */
  raw: Record<string, unknown>;
  system: string;
  /** Without the system message. */
  messages: WireMessage[];
  last: WireMessage;
  /** The names of the tools on offer. */
  tools: string[];
  /** Whether the client hung up before the reply was complete. */
  aborted: boolean;
}

export type Script = (request: Recorded) => Reply | Promise<Reply>;

/** A streamed reply with its defaults filled in. */
export interface Turn extends Pick<StreamedReply, 'reasoning' | 'finish' | 'end'> {
  /** Counts the provider's replies, from 1. */
  number: number;
  /** Stands for a signature or encrypted content: no other reply or server has the same. */
  seal: string;
  text: (string | Hold)[];
  calls: { id: string; name: string; arguments: string }[];
  usage: { input: number; output: number } | null;
}

export function turnOf(
  reply: StreamedReply,
  number: number,
  idFor: (reply: number, place: number, name: string) => string,
): Turn {
  const { text = [], calls = [], usage = { input: 100, output: 20 } } = reply;
  return {
    ...reply,
    number,
    seal: `seal-${randomUUID()}`,
    usage,
    text: typeof text === 'string' ? text.split(/(?<= )/) : text,
    calls: calls.map((scripted, place) => {
      const call: ScriptedCall = typeof scripted === 'string' ? { name: scripted } : scripted;
      const { name, args = {}, id = idFor(number, place, name) } = call;
      return { id, name, arguments: typeof args === 'string' ? args : JSON.stringify(args) };
    }),
  };
}
