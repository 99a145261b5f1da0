import { isJsonObject, type Json, type JsonObject } from '../../json';
import type { Delta } from '../model';
import { ReplyText } from '../replyText';
import { ProviderError, textOf, usageOf, type Accumulator, type Received } from '../wire';
import { CallFragments, type CallFragment } from './callFragments';
import type { ChatReplay } from './chatBody';
import { addReasoningDetail } from './reasoningDetails';
import { ThinkBlock } from './thinkBlock';

// Looser than the package's types, which describe OpenAI's own streams and no one else's.
interface WireUsage {
  prompt_tokens?: unknown;
  completion_tokens?: unknown;
  total_tokens?: unknown;
  prompt_tokens_details?: { cached_tokens?: unknown } | null;
  prompt_cache_hit_tokens?: unknown;
}

interface WireDelta {
  content?: Json;
  refusal?: unknown;
  reasoning_content?: unknown;
  reasoning?: unknown;
  reasoning_details?: Json;
  tool_calls?: CallFragment[] | null;
  extra_content?: Json;
}

interface Choice {
  delta?: WireDelta | null;
  message?: WireDelta;
  finish_reason?: string | null;
  usage?: WireUsage | null;
  error?: unknown;
}

interface Chunk {
  choices?: Choice[] | null;
  usage?: WireUsage | null;
  x_groq?: { usage?: WireUsage };
  object?: unknown;
}

// Patterns, because providers have words of their own: Gemini's is "content_filter: RECITATION".
const OUT_OF_TOKENS = /length|max_tokens|context_window/i;
const FILTERED = /content_filter|sensitive|refusal|safety|recitation|prohibited/i;
const FAILED = /error|abort|cancel|insufficient|malformed/i;

export class ChatAccumulator implements Accumulator {
  readonly #text: ReplyText;
  readonly #content: ThinkBlock;
  readonly #calls = new CallFragments();
  readonly #details: JsonObject[] = [];
  #reasoningField: 'reasoning_content' | 'reasoning' | undefined;
  #finish: Received['finish'];
  #usage: Received['usage'];

  constructor(onDelta: (delta: Delta) => void) {
    this.#text = new ReplyText(onDelta);
    this.#content = new ThinkBlock((kind, text) => this.#text.add(kind, text));
  }

  add(event: unknown): void {
    const chunk = (event ?? {}) as Chunk;
    if (chunk.object === 'error') throw new ProviderError(chunk);
    const choice = chunk.choices?.[0];
    const usage = chunk.usage ?? choice?.usage ?? chunk.x_groq?.usage;
    if (usage) this.#usage = readUsage(usage) ?? this.#usage;
    if (choice?.delta) this.#addDelta(choice.delta);
    if (choice?.error) throw new ProviderError(choice.error);
    const reason = choice?.finish_reason;
    if (!reason) return;
    if (FAILED.test(reason)) throw new ProviderError({ message: `finish_reason: ${reason}` });
    if (OUT_OF_TOKENS.test(reason)) this.#finish = 'length';
    else if (FILTERED.test(reason)) this.#finish = 'filtered';
    else this.#finish ??= 'complete';
  }

  addWhole(body: JsonObject): boolean {
    const choice = (body as Chunk).choices?.[0];
    if (!choice?.message) return false;
    const tool_calls = choice.message.tool_calls?.map((call, index) => ({ ...call, index }));
    const delta = { ...choice.message, tool_calls };
    this.add({
      ...body,
      choices: [{ ...choice, delta, finish_reason: choice.finish_reason || 'stop' }],
    });
    return true;
  }

  end(): Received {
    this.#content.end();
    const fields = this.#reasoningFields();
    const extras = this.#calls.extras();
    const replayData: ChatReplay = { ...(fields && { fields }), ...(extras && { extras }) };
    return {
      ...this.#text.written(),
      calls: this.#calls.calls(),
      finish: this.#finish,
      usage: this.#usage,
      replayData: fields || extras ? replayData : undefined,
    };
  }

  #addDelta(delta: WireDelta): void {
    this.#addReasoning(delta);
    if (Array.isArray(delta.content)) this.#addParts(delta.content, 'text');
    else this.#content.add(textOf(delta.content));
    this.#text.add('text', textOf(delta.refusal));
    for (const fragment of delta.tool_calls ?? []) this.#calls.add(fragment);
    if (delta.extra_content) this.#calls.sign(delta.extra_content);
  }

  /** The same words may come in up to three fields. They are shown once. */
  #addReasoning(delta: WireDelta): void {
    if (textOf(delta.reasoning_content)) this.#reasoningField ??= 'reasoning_content';
    if (textOf(delta.reasoning)) this.#reasoningField ??= 'reasoning';
    let detailed = '';
    if (Array.isArray(delta.reasoning_details)) {
      for (const piece of delta.reasoning_details.filter(isJsonObject)) {
        detailed += addReasoningDetail(this.#details, piece);
      }
    }
    const text = textOf(delta.reasoning_content) || textOf(delta.reasoning) || detailed;
    this.#text.add('reasoning', text);
  }

  #addParts(parts: Json[], kind: Delta['kind']): void {
    for (const { text, thinking } of parts.filter(isJsonObject)) {
      this.#text.add(kind, textOf(text));
      if (Array.isArray(thinking)) this.#addParts(thinking, 'reasoning');
      else this.#text.add('reasoning', textOf(thinking));
    }
  }

  #reasoningFields(): ChatReplay['fields'] {
    if (this.#details.length > 0) return { reasoning_details: this.#details };
    return this.#reasoningField && { [this.#reasoningField]: this.#text.written().reasoning };
  }
}

function readUsage(usage: WireUsage): Received['usage'] {
  const cached = usage.prompt_tokens_details?.cached_tokens ?? usage.prompt_cache_hit_tokens;
  const read = usageOf(usage.prompt_tokens, usage.completion_tokens, cached);
  if (!read || typeof usage.total_tokens !== 'number') return read;
  // Gemini bills thinking as output, yet counts it in the total alone.
  return { ...read, output: Math.max(read.output, usage.total_tokens - read.input) };
}
