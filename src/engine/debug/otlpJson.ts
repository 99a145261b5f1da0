import type { JsonObject } from '../json';
import { BATON_VERSION } from '../version';

const ERROR = 2;

export type Attributes = Record<string, string | number | string[] | undefined>;

export interface Span {
  traceId: string;
  spanId: string;
  parent?: Span;
  name: string;
  kind: number;
  start: number;
  end: number;
  attributes: Attributes;
  events: { at: number; name: string; attributes: Attributes }[];
}

/** Spans in OTLP's JSON encoding. */
export function encodeSpans(spans: Span[]): JsonObject {
  const resource = { attributes: encode({ 'service.name': 'baton' }) };
  const scope = { name: 'baton', version: BATON_VERSION };
  return { resourceSpans: [{ resource, scopeSpans: [{ scope, spans: spans.map(encodeSpan) }] }] };
}

function encodeSpan({
  traceId,
  spanId,
  parent,
  name,
  kind,
  start,
  end,
  attributes,
  events,
}: Span): JsonObject {
  return {
    traceId,
    spanId,
    ...(parent && { parentSpanId: parent.spanId }),
    name,
    kind,
    startTimeUnixNano: nanoseconds(start),
    endTimeUnixNano: nanoseconds(end),
    attributes: encode(attributes),
    events: events.map((event) => ({
      timeUnixNano: nanoseconds(event.at),
      name: event.name,
      attributes: encode(event.attributes),
    })),
    status: attributes['error.type'] === undefined ? {} : { code: ERROR },
  };
}

function nanoseconds(epochMs: number): string {
  return String(BigInt(Math.round(epochMs)) * 1_000_000n);
}

function encode(attributes: Attributes): JsonObject[] {
  return Object.entries(attributes).flatMap(([key, value]) =>
    value === undefined ? [] : { key, value: anyValue(value) },
  );
}

function anyValue(value: string | number | string[]): JsonObject {
  if (Array.isArray(value)) return { arrayValue: { values: value.map(anyValue) } };
  return typeof value === 'number' ? { intValue: String(value) } : { stringValue: value };
}
