import type { Recorded } from '../e2e/mock/script';
import type { WireMessage } from '../src/engine/testing/strictRules';

const SETTINGS = ['model', 'temperature', 'parallel_tool_calls', 'reasoning_effort', 'tool_choice'];

/** What must be equal between Baton's request and an SDK's. */
export function comparable({ system, body, messages }: Recorded) {
  const format = body.response_format as { json_schema: { schema: unknown } } | undefined;
  return {
    instructions: system,
    tools: (body.tools ?? []).map(({ function: { name, description = '', parameters } }) => ({
      name,
      // The Agents SDKs leave a space after a handoff's description.
      description: description.trimEnd(),
      parameters: withoutTrimmings(parameters),
    })),
    settings: SETTINGS.map((name) => body[name]),
    maxTokens: body.max_tokens ?? body.max_completion_tokens,
    output: format?.json_schema.schema,
    history: messages.map(gistOf),
  };
}

/** Leaves out what SDKs add to a schema that they derive from a signature. */
function withoutTrimmings(schema: unknown): unknown {
  const isTrimming = (key: string, value: unknown): boolean =>
    (['title', '$schema'].includes(key) && typeof value === 'string') ||
    (key === 'description' && value === 'Default input schema for agent-as-tool calls.') ||
    (key === 'additionalProperties' && value === false) ||
    (key === 'required' && Array.isArray(value) && value.length === 0) ||
    (/^m(?:in|ax)imum$/.test(key) && Math.abs(Number(value)) === Number.MAX_SAFE_INTEGER);
  return JSON.parse(JSON.stringify(schema), (key, value) =>
    isTrimming(key, value) ? undefined : value,
  );
}

/** SDKs word errors and transfers in their own ways, and some reorder the calls of one reply. */
function gistOf({ role, content, tool_calls = [] }: WireMessage): string {
  const text = content ?? '';
  if (role !== 'tool') {
    const calls = tool_calls.map((call) => call.function.name).toSorted();
    return `${role}: ${text.startsWith('user: ') ? 'a transcript' : text} ${calls.join()}`;
  }
  if (/^(?:\{"assistant":|Successfully transferred)/.test(text)) return 'a transfer';
  return /error|not found|not approved|rejected|ignoring/i.test(text) ? 'a refusal' : text;
}
