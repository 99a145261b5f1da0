import type { JsonObject } from '../json';
import type { Dialect } from './dialect';
import type { Delta, ModelRequest } from './model';
import type { ModelReply } from './reply';

/** Whom a request is built for. */
export interface Target {
  model: string;
  dialect?: Dialect;
  /** Only replay data with this issuer is sent. */
  issuer?: string;
  /** Optional fields to leave out. */
  dropped?: readonly string[];
}

/** What a stream held. Without `finish`, it was cut off. */
export interface Received extends Pick<ModelReply, 'text' | 'reasoning' | 'calls' | 'usage'> {
  finish?: 'complete' | 'length' | 'filtered';
  replayData?: JsonObject;
}

/** Puts one reply together from the events of its stream. */
export interface Accumulator {
  /** Throws a `ProviderError` for an event that reports a failure. */
  add(event: unknown): void;
  /** For a server that ignores `stream` and answers in one piece. False if this is no reply. */
  addWhole(body: JsonObject): boolean;
  end(): Received;
}

/** One of the two APIs. */
export interface WireFormat {
  path: string;
  body(request: ModelRequest, target: Target): object;
  accumulator(onDelta: (delta: Delta) => void): Accumulator;
}

/** A failure in the provider's own words, from an HTTP status or from inside a stream. */
export class ProviderError extends Error {
  constructor(
    readonly body: unknown,
    readonly response?: Pick<Response, 'status' | 'headers'>,
  ) {
    super('The provider reported a failure.');
  }
}

/** Providers send null, numbers and objects where text belongs. */
export function textOf(value: unknown): string {
  return typeof value === 'string' ? value : '';
}

export function usageOf(input: unknown, output: unknown, cached: unknown): Received['usage'] {
  if (typeof input !== 'number' || typeof output !== 'number') return undefined;
  // No request is free of tokens: zeros are a server's way of not counting.
  if (input + output === 0) return undefined;
  return {
    input,
    output,
    ...(typeof cached === 'number' && cached > 0 && { cachedInput: cached }),
  };
}

/** Arguments as JSON text. A call without any has an empty object. */
export function argumentsOf(value: unknown): string {
  const text = typeof value === 'string' ? value : JSON.stringify(value ?? {});
  return text.trim() === '' ? '{}' : text;
}
