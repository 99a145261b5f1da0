import * as z from 'zod/mini';
import { json, optionalText } from '../input/shapes';

// Schemas and not plain types, because all of this is logged and comes back in links.

export const modelIdentity = z.object({
  /** The connection's name, never its address. */
  connection: z.string(),
  /** The preset, for prices. */
  provider: optionalText,
  model: z.string(),
  api: z.enum(['chat', 'responses', 'demo', 'manual']),
  /** Whose replay data it is sent. Never shared. */
  issuer: optionalText,
});

const toolCall = z.object({
  /** A model may leave it empty or repeat one: the run loop makes it unique. */
  id: z.string(),
  name: z.string(),
  /** As the model wrote them, which may not be JSON. */
  arguments: z.string(),
});

/** Opaque provider data, to be sent back only to its issuer. Never shared. */
const replay = z.object({ issuer: z.string(), data: json });

const usage = z.object({
  input: z.number(),
  output: z.number(),
  cachedInput: z.optional(z.number()),
});

const failure = z.object({
  kind: z.enum([
    'key',
    'billing',
    'notFound',
    'contextOverflow',
    'badRequest',
    'throttled',
    'server',
    'network',
    'notAnApi',
    'cut',
    'stalled',
    'empty',
    /** The agent names a connection that this device lacks. The detail is that name. */
    'noConnection',
  ]),
  /** Narrows the kind, where the cause is known more closely. */
  reason: z.optional(
    z.enum([
      'noKey',
      'dailyLimit',
      'forbidden',
      'overRateLimit',
      'noTools',
      'offline',
      'denied',
      'cors',
      'redirect',
    ]),
  ),
  /** The provider's own words, with no key and no address in them. */
  detail: z.string(),
  status: z.optional(z.number()),
  retryAfterMs: z.optional(z.number()),
});

/** What was changed in a request so that a provider would take it. */
const adjustments = z.object({
  dropped: z.array(z.string()),
  repairs: z.array(
    z.enum([
      'maxCompletionTokens',
      'fillReasoning',
      'fillSignature',
      'noReasoning',
      'noReplay',
      'shortIds',
      'bridgeAfterTool',
      'mergeSameRole',
    ]),
  ),
});

export const modelReply = z.object({
  text: z.string(),
  reasoning: optionalText,
  /** Empty when the reply was stopped or failed. */
  calls: z.array(toolCall),
  finish: z.enum(['complete', 'length', 'filtered', 'stopped', 'failed']),
  /** Present exactly when the reply failed. The run loop retries `throttled` and `server`. */
  failure: z.optional(failure),
  /** Absent when the provider gave none, which is not the same as zero. */
  usage: z.optional(usage),
  replay: z.optional(replay),
  /** Optional request fields that the provider refused, and that were left out to get this reply. */
  droppedFields: z.optional(z.array(z.string())),
  adjustments: z.optional(adjustments),
});

export type ModelIdentity = z.output<typeof modelIdentity>;
export type ToolCall = z.output<typeof toolCall>;
export type Replay = z.output<typeof replay>;
export type Usage = z.output<typeof usage>;
export type Failure = z.output<typeof failure>;
export type ModelReply = z.output<typeof modelReply>;
