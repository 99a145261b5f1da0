import { valueAt, type JsonObject } from '../json';
import { NO_SIGNATURE, SHORT_IDS, type Dialect } from './dialect';
import type { ModelReply } from './reply';
import type { Target } from './wire';

export type Adjustments = NonNullable<ModelReply['adjustments']>;
type Repair = Adjustments['repairs'][number];

export const NO_ADJUSTMENTS: Adjustments = { dropped: [], repairs: [] };

/** In the order that they are tried: the narrower complaint first. */
const REPAIRS: [Repair, complaint: RegExp, change: Dialect][] = [
  ['maxCompletionTokens', /max_completion_tokens/, { maxTokensField: 'max_completion_tokens' }],
  [
    'fillReasoning',
    /reasoning_content.*(missing|passed back|required)|missing.*reasoning_content/is,
    { missingReasoning: ' ' },
  ],
  [
    'fillSignature',
    /missing.*thought.?signature|thought.?signature.*(missing|required)/is,
    { missingSignature: NO_SIGNATURE },
  ],
  ['noReasoning', /reasoning_(content|details)|messages.*reasoning/is, { noReasoning: true }],
  ['noReplay', /signature|encrypted.content|extra_content|reasoning.? item|type .reasoning/i, {}],
  [
    'shortIds',
    /(tool.?(call|use)|call).?id\b.*(must|should|too long|pattern)/is,
    { callIds: SHORT_IDS },
  ],
  [
    'bridgeAfterTool',
    /\b(roles?|alternate)\b|user.*(after|follow).*tool|tool.*follow.*user/is,
    { bridgeAfterTool: true },
  ],
  ['mergeSameRole', /\b(alternate|successive|consecutive)\b/i, { mergeSameRole: true }],
];

/** Fields that a reply can do without, and the words that refusals of them use. */
const OPTIONAL_FIELDS: [field: string, complaint: RegExp][] = [
  ['stream_options', /stream_options|include_usage/],
  ['include', /\binclude\b|encrypted content is not supported/i],
  ['reasoning.summary', /reasoning.summar/i],
  ['parallel_tool_calls', /parallel.tool.calls/i],
  ['tool_choice', /tool.?choice/i],
  ['temperature', /temperature/i],
  ['response_format', /response.?format|json.schema|json mode|response mime type/i],
  ['text.format', /text\.format|response.?format|json.schema/i],
  ['reasoning_effort', /reasoning.?effort|not support (thinking|reasoning)/i],
  ['reasoning', /\breasoning(\.effort|.?effort|['"`])/i],
  ['thinking', /['"`]thinking['"`.]/],
  ['enable_thinking', /enable_thinking/],
  ['max_tokens', /max_tokens/],
  ['max_completion_tokens', /max_completion_tokens/],
  ['max_output_tokens', /max_output_tokens/],
];

export function adjustedTarget(target: Target, { dropped, repairs }: Adjustments): Target {
  const changes = REPAIRS.filter(([repair]) => repairs.includes(repair)).map(
    ([, , change]) => change,
  );
  return {
    model: target.model,
    dialect: Object.assign({}, target.dialect, ...changes) as Dialect,
    issuer: repairs.includes('noReplay') ? undefined : target.issuer,
    dropped,
  };
}

/** One more adjustment that answers the complaint and changes the body, if there is any. */
export function nextAdjustments(
  complaint: string,
  before: Adjustments,
  bodyWith: (adjustments: Adjustments) => object,
): Adjustments | undefined {
  const drops = OPTIONAL_FIELDS.filter(([, words]) => words.test(complaint)).map(([field]) => {
    return { ...before, dropped: [...before.dropped, field] };
  });
  const repairs = REPAIRS.filter(([, words]) => words.test(complaint)).map(([repair]) => {
    return { ...before, repairs: [...before.repairs, repair] };
  });
  // A limit on tokens is renamed before it is given up. Otherwise a field goes before history does.
  const renames = repairs.filter((next) => next.repairs.at(-1) === 'maxCompletionTokens');
  const refused = JSON.stringify(bodyWith(before));
  return [...renames, ...drops, ...repairs].find(
    (next) => JSON.stringify(bodyWith(next)) !== refused,
  );
}

/** What one model has refused before, so that each refusal costs one request and not one a call. */
export class Lessons {
  /** With the value that was refused, because another value may well be taken. */
  readonly #refused = new Map<string, string | undefined>();
  #repairs: Repair[] = [];

  /** `plainBody` is the body without adjustments. */
  recall(plainBody: () => object): Adjustments {
    const body = this.#refused.size > 0 ? plainBody() : {};
    const again = [...this.#refused].filter(([field, value]) => valueIn(body, field) === value);
    return { dropped: again.map(([field]) => field), repairs: this.#repairs };
  }

  learn({ dropped, repairs }: Adjustments, plainBody: object): void {
    for (const field of dropped) {
      const value = valueIn(plainBody, field);
      if (value !== undefined) this.#refused.set(field, value);
    }
    // A stale signature is a fault of one conversation, not a trait of the model.
    this.#repairs = repairs.filter((repair) => repair !== 'noReplay');
  }
}

function valueIn(body: object, field: string): string | undefined {
  return JSON.stringify(valueAt(body as JsonObject, field));
}
