import { isJsonObject, parseJson, type Json } from '../../json';
import type { ToolCall } from '../reply';
import { argumentsOf, ProviderError, textOf } from '../wire';

export interface CallFragment {
  index?: number | null;
  id?: unknown;
  function?: { name?: unknown; arguments?: unknown } | null;
  extra_content?: Json;
}

type OpenCall = ToolCall & { extra?: Json };

/** Joins the pieces of streamed tool calls, however a provider numbers and names them. */
export class CallFragments {
  readonly #calls: OpenCall[] = [];
  readonly #byIndex = new Map<number, OpenCall>();
  readonly #byId = new Map<string, OpenCall>();

  add(fragment: CallFragment): void {
    const id = textOf(fragment.id);
    const name = textOf(fragment.function?.name);
    const given = fragment.function?.arguments ?? '';
    const piece = typeof given === 'string' ? given : JSON.stringify(given);
    const index = fragment.index ?? undefined;
    if (!id && !name && !piece && !fragment.extra_content) return;

    const call = this.#continued(index, id, name, piece) ?? this.#open();
    if (index !== undefined) this.#byIndex.set(index, call);
    if (id) this.#byId.set(id, call);
    call.id ||= id;
    call.name ||= name;
    // Some servers open a call with an empty object and then send its real arguments.
    call.arguments = (call.arguments === '{}' && /\S/.test(piece) ? '' : call.arguments) + piece;
    call.extra ??= fragment.extra_content;
  }

  /** For a signature that comes beside the calls instead of inside one. */
  sign(extra: Json): void {
    const current = this.#calls.at(-1);
    if (current) current.extra ??= extra;
  }

  calls(): ToolCall[] {
    return this.#calls.map(({ id, name, arguments: args }) => {
      return { id, name, arguments: argumentsOf(args) };
    });
  }

  extras(): Json[] | undefined {
    const extras = this.#calls.map(({ extra }) => extra ?? null);
    return extras.some(Boolean) ? extras : undefined;
  }

  #open(): OpenCall {
    const call = { id: '', name: '', arguments: '' };
    this.#calls.push(call);
    return call;
  }

  /** The call that a fragment belongs to, or nothing if it starts one. */
  #continued(
    index: number | undefined,
    id: string,
    name: string,
    piece: string,
  ): OpenCall | undefined {
    const current = index === undefined ? this.#calls.at(-1) : this.#byIndex.get(index);
    if (!current) return name ? undefined : this.#owner(id, piece);
    if (id && current.id && id !== current.id) {
      // A new id starts a call, unless a server stamps one on every nameless piece of arguments.
      return this.#byId.get(id) ?? (name || !piece ? undefined : current);
    }
    if (!name || !current.name) return current;
    if (name !== current.name) return undefined;
    // The same name again is a repeat, unless both bring whole arguments.
    return piece.startsWith('{') && isWhole(current) && current.arguments !== '{}'
      ? undefined
      : current;
  }

  /** For a nameless fragment under an index that is new. */
  #owner(id: string, piece: string): OpenCall | undefined {
    if (id) return this.#byId.get(id);
    if (!piece || this.#calls.length <= 1) return this.#calls.at(-1);
    const [open, another] = this.#calls.filter((call) => !isWhole(call));
    if (open && !another) return open;
    throw new ProviderError({ message: 'Arguments arrived that belong to no one tool call.' });
  }
}

function isWhole(call: OpenCall): boolean {
  return call.arguments.trimEnd().endsWith('}') && isJsonObject(parseJson(call.arguments));
}
