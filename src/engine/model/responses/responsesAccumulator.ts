import type { JsonObject } from '../../json';
import type { Delta } from '../model';
import { ReplyText } from '../replyText';
import {
  argumentsOf,
  ProviderError,
  textOf,
  usageOf,
  type Accumulator,
  type Received,
} from '../wire';
import { replayable, textOfItems, textOfParts } from './items';

interface WireResponse {
  status?: string;
  output?: JsonObject[] | null;
  error?: unknown;
  incomplete_details?: { reason?: string } | null;
  usage?: {
    input_tokens?: unknown;
    output_tokens?: unknown;
    input_tokens_details?: { cached_tokens?: unknown } | null;
  } | null;
}

interface WireEvent {
  type?: string;
  delta?: unknown;
  output_index?: number;
  summary_index?: number;
  item?: JsonObject;
  response?: WireResponse;
}

export class ResponsesAccumulator implements Accumulator {
  readonly #text: ReplyText;
  /** Only finished items: an open one may hold half of its arguments or encrypted content. */
  #items: JsonObject[] = [];
  /** Which part of the output each kind of text last came from. */
  readonly #lastPart = new Map<Delta['kind'], string>();
  #finish: Received['finish'];
  #usage: Received['usage'];

  constructor(onDelta: (delta: Delta) => void) {
    this.#text = new ReplyText(onDelta);
  }

  add(wireEvent: unknown): void {
    const event = (wireEvent ?? {}) as WireEvent;
    switch (event.type) {
      case 'response.output_text.delta':
      case 'response.refusal.delta':
        return this.#write('text', event);
      case 'response.reasoning_summary_text.delta':
      case 'response.reasoning_text.delta':
        return this.#write('reasoning', event);
      case 'response.output_item.done':
        if (event.item) this.#items.push(event.item);
        return;
      case 'response.completed':
        return this.#close(event.response ?? {});
      case 'response.incomplete':
      case 'response.failed':
        return this.#close({ ...event.response, status: event.type.slice('response.'.length) });
      case 'error':
        throw new ProviderError(event);
      default:
    }
  }

  addWhole(body: JsonObject): boolean {
    if (Array.isArray(body.output)) this.#close(body as WireResponse);
    return Array.isArray(body.output);
  }

  end(): Received {
    const calls = this.#items
      .filter(({ type }) => type === 'function_call')
      .map(({ call_id, name, arguments: args }) => {
        return { id: textOf(call_id), name: textOf(name), arguments: argumentsOf(args) };
      });
    const items = replayable(this.#items);
    const worthKeeping = items.some((item) => item.type === 'reasoning' || item.phase);
    return {
      ...this.#text.written(),
      calls,
      finish: this.#finish,
      usage: this.#usage,
      replayData: worthKeeping ? { items } : undefined,
    };
  }

  #write(kind: Delta['kind'], { delta, output_index, summary_index }: WireEvent): void {
    if (!textOf(delta)) return;
    const part = `${output_index} ${summary_index}`;
    if ((this.#lastPart.get(kind) ?? part) !== part) this.#text.add(kind, '\n\n');
    this.#lastPart.set(kind, part);
    this.#text.add(kind, textOf(delta));
  }

  #close({ status, output, error, incomplete_details, usage }: WireResponse): void {
    const cached = usage?.input_tokens_details?.cached_tokens;
    this.#usage = usageOf(usage?.input_tokens, usage?.output_tokens, cached);
    if (status === 'failed') throw new ProviderError(error);
    if (Array.isArray(output) && output.length > this.#items.length) this.#items = output;
    this.#writeUnstreamed();
    const early = incomplete_details?.reason === 'content_filter' ? 'filtered' : 'length';
    if (status === 'incomplete') this.#finish = early;
    // A response that is queued, in progress or cancelled has no finish.
    else if (!status || status === 'completed') this.#finish = 'complete';
  }

  /** Some servers send finished items without any deltas. */
  #writeUnstreamed(): void {
    if (!this.#lastPart.has('reasoning')) {
      const summaries = this.#items.map(({ summary }) => textOfParts(summary, '\n\n'));
      this.#text.add('reasoning', summaries.filter(Boolean).join('\n\n'));
    }
    if (!this.#lastPart.has('text')) this.#text.add('text', textOfItems(this.#items));
  }
}
