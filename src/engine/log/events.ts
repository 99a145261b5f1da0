import * as z from 'zod/mini';
import { contextRule, type Design } from '../design/schema';
import { jsonObject, optionalFlag, optionalText } from '../input/shapes';
import { modelIdentity, modelReply } from '../model/reply';

const id = z.string();

function event<Type extends string, Shape extends z.core.$ZodShape>(type: Type, shape: Shape) {
  return z.object({
    type: z.literal(type),
    /** Milliseconds since the epoch. */
    at: z.number(),
    /** The call of the agent tool that this happened inside. Absent in the main conversation. */
    thread: optionalText,
    ...shape,
  });
}

/** What a model call is for. With the design and the events before it, this fixes the request. */
const purpose = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('reply'), withheld: z.optional(z.enum(['handoffs', 'tools'])) }),
  z.object({ kind: z.literal('summary'), to: id }),
  z.object({ kind: z.literal('selection'), group: id, secondTry: optionalFlag }),
  z.object({ kind: z.literal('guardrail'), guardrail: z.int(), text: z.string() }),
]);

const notice = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('removed'), name: z.string(), entry: id }),
  z.object({ kind: z.literal('repeatedCall'), agent: id, tool: z.string() }),
  z.object({ kind: z.literal('announced'), agent: id, target: optionalText }),
  z.object({ kind: z.literal('outputMismatch'), agent: id, detail: z.string() }),
  z.object({ kind: z.literal('summaryFailed'), agent: id, detail: z.string() }),
  z.object({ kind: z.literal('selectorFailed'), group: id, detail: z.string() }),
  z.object({ kind: z.literal('stopScriptFailed'), group: id, detail: z.string() }),
]);

const route = z.enum(['edge', 'fallback', 'then']);

const approvalSubject = z.discriminatedUnion('kind', [
  z.object({
    kind: z.literal('handoff'),
    from: id,
    to: id,
    gains: z.array(z.string()),
    args: jsonObject,
  }),
  z.object({ kind: z.literal('tool'), agent: id, tool: z.string(), args: jsonObject }),
]);

const resultStatus = z.enum([
  'ok',
  'started',
  'transferred',
  'error',
  'unknown',
  'gated',
  'denied',
  'superseded',
  'loop',
  'withheld',
  'cancelled',
]);

const endReason = z.enum([
  'answered',
  'blocked',
  'stopped',
  'interrupted',
  'forked',
  'firstCall',
  'failed',
  'turnLimit',
  'callCap',
  'calledWithheld',
]);

export const logEvent = z.discriminatedUnion('type', [
  /** The design that applies from here on. */
  event('design', { hash: z.string() }),
  /** The conversation is put with a holder, without a handoff. */
  event('holder', { holder: id }),
  event('user', { text: z.string(), steering: optionalFlag }),
  /** A guardrail kept this text from every agent. `error` says why its check could not run. */
  event('blocked', {
    on: z.enum(['input', 'output']),
    guardrail: z.int(),
    text: z.string(),
    error: optionalText,
  }),

  event('request', {
    request: z.int(),
    /** A group, when its default coordinator is asked. */
    agent: id,
    purpose,
    model: modelIdentity,
    baton: z.string(),
  }),
  event('retry', { request: z.int(), attempt: z.int(), waitMs: z.number(), detail: z.string() }),
  event('reply', {
    request: z.int(),
    ...modelReply.shape,
    firstTokenAt: z.optional(z.number()),
  }),

  /** An agent tool opens the thread that this event names. */
  event('delegation', {
    parent: optionalText,
    from: id,
    holder: id,
    input: z.string(),
    context: z.optional(contextRule),
    summary: optionalText,
  }),
  event('approval', { subject: approvalSubject, granted: z.boolean(), askedAt: z.number() }),
  event('variables', {
    changes: jsonObject,
    by: z.discriminatedUnion('kind', [
      z.object({ kind: z.literal('tool'), agent: id, tool: z.string() }),
      z.object({ kind: z.literal('handoff'), from: id, to: id }),
      z.object({ kind: z.literal('person') }),
    ]),
  }),
  event('result', {
    call: id,
    status: resultStatus,
    content: z.string(),
    /** Set for calls of ordinary tools, as against transfers. */
    startedAt: z.optional(z.number()),
  }),
  /** The late result of a background tool joins the conversation. */
  event('background', { call: id, tool: z.string(), ok: z.boolean(), content: z.string() }),

  event('handoff', {
    from: id,
    to: id,
    via: route,
    call: optionalText,
    input: z.optional(jsonObject),
    context: z.optional(contextRule),
    summary: optionalText,
    sign: z.optional(z.enum(['bounce', 'thirdCrossing'])),
    approved: optionalFlag,
  }),
  /** A transfer was refused. The cycle starts and ends with its sender. */
  event('loop', { cycle: z.array(id), via: route, maxRepeats: z.int() }),

  event('discussion', { group: id }),
  event('speaker', {
    group: id,
    speaker: id,
    /** Openings and answers to late steering are not rounds: they repeat the last number. */
    round: z.int(),
    by: z.enum(['roundRobin', 'order', 'model', 'script', 'opening', 'steering']),
    reason: optionalText,
  }),
  event('discussionEnd', {
    group: id,
    why: z.enum(['maxRounds', 'keyword', 'script', 'finish', 'order', 'noMembers']),
    keyword: optionalText,
  }),

  /** The events before this one are a copy. `of` names the original, on this device only. */
  event('fork', {
    change: z.enum(['none', 'message', 'model', 'result', 'handoff']),
    of: optionalText,
    /** Answers for every agent until the turn ends, on this device only. No connection is the demo. */
    model: z.optional(z.object({ connection: z.string(), model: z.string() })),
  }),
  event('notice', { notice }),
  event('end', { why: endReason }),
]);

export type LogEvent = z.output<typeof logEvent>;
export type EventOf<Type extends LogEvent['type']> = Extract<LogEvent, { type: Type }>;
/** An event before the run stamps it with the time and the thread. */
export type NewEvent<Type extends LogEvent['type'] = LogEvent['type']> = {
  [Each in Type]: Omit<EventOf<Each>, 'at' | 'thread'>;
}[Type];

export type Purpose = z.output<typeof purpose>;
export type Notice = z.output<typeof notice>;
export type ApprovalSubject = z.output<typeof approvalSubject>;
export type ResultStatus = z.output<typeof resultStatus>;
export type EndReason = z.output<typeof endReason>;

/** A conversation: append-only events, and each design that they name, by hash. */
export interface Log {
  designs: Record<string, Design>;
  events: LogEvent[];
}
