import { strayFields, type WireBody, type WireMessage } from '../../src/engine/testing/strictRules';
import { halves } from './chatStream';
import { Hold, type Turn } from './script';

type Item = Record<string, unknown> & { type?: string; id?: string; role?: string };

export interface ResponsesBody {
  model: string;
  instructions?: string;
  input: Item[];
  tools?: { type: string; name: string; parameters?: Record<string, unknown>; strict?: boolean }[];
  tool_choice?: string | { type: string; name: string };
  [field: string]: unknown;
}

const BODY_FIELDS = [
  'model',
  'instructions',
  'input',
  'stream',
  'store',
  'include',
  'tools',
  'tool_choice',
  'parallel_tool_calls',
  'temperature',
  'max_output_tokens',
  'reasoning',
  'text',
];

/** The same conversation in the Chat Completions shape, whose rules hold for it too. */
export function asChatBody({
  model,
  instructions,
  input,
  tools,
  ...rest
}: ResponsesBody): WireBody {
  const messages: WireMessage[] = instructions ? [{ role: 'system', content: instructions }] : [];
  for (const item of input) {
    const last = messages.at(-1);
    if (item.type === 'function_call') {
      const { call_id: id, name, arguments: args } = item as Record<string, string>;
      const call = {
        id: id ?? '',
        type: 'function',
        function: { name: name ?? '', arguments: args ?? '' },
      };
      if (last?.role === 'assistant') last.tool_calls = [...(last.tool_calls ?? []), call];
      else messages.push({ role: 'assistant', tool_calls: [call] });
    } else if (item.type === 'function_call_output') {
      messages.push({
        role: 'tool',
        tool_call_id: item.call_id as string,
        content: item.output as string,
      });
    } else if (item.type !== 'reasoning') {
      const content = item.content as string | { text: string }[];
      const text = Array.isArray(content) ? content.map((part) => part.text).join('') : content;
      messages.push({ role: item.role ?? 'none', content: text });
    }
  }
  const choice = rest.tool_choice;
  return {
    model,
    messages,
    tools: tools?.map(({ type, ...tool }) => ({ type, function: tool })),
    tool_choice: typeof choice === 'object' ? { type: choice.type, function: choice } : choice,
    parallel_tool_calls: rest.parallel_tool_calls,
  };
}

export function* responsesComplaints(body: ResponsesBody, issued: Turn[]): Generator<string> {
  yield* strayFields(body, BODY_FIELDS);
  if (body.store !== false) yield 'This organisation may not store responses.';
  if (body.tools?.some(({ strict }) => strict !== false)) yield 'The schema is not strict enough.';
  let reasoned: Turn | undefined;
  for (const [place, item] of body.input.entries()) {
    if (item.type === 'reasoning') {
      reasoned = issued.find(({ seal }) => seal === item.encrypted_content);
      if (!reasoned) yield `The encrypted content for item ${item.id} could not be verified.`;
      if ('status' in item) yield `Unknown parameter: 'input[${place}].status'.`;
      if (!body.input[place + 1]?.id) yield `Item '${item.id}' lacks its required following item.`;
    } else if (item.id !== undefined && !item.id.includes(`_${reasoned?.number}_`)) {
      yield `Item '${item.id}' was provided without its required 'reasoning' item.`;
    }
    if (typeof item.call_id === 'string' && !/^[\w-]{1,64}$/.test(item.call_id)) {
      yield `Invalid 'input[${place}].call_id'.`;
    }
  }
}

export function responsesEvents(turn: Turn): (object | Hold)[] {
  const events: (object | Hold)[] = [{ type: 'response.created', response: { output: [] } }];
  const output: Item[] = [];
  const add = (opening: Item, kind: string, pieces: (string | Hold)[], whole: Item): void => {
    const at = { output_index: output.length };
    const id = `item_${turn.number}_${output.length}`;
    const item = { id, ...opening, ...whole, status: 'completed' };
    output.push(item);
    events.push(
      { type: 'response.output_item.added', ...at, item: { id, ...opening } },
      ...pieces.map((delta) =>
        delta instanceof Hold ? delta : { type: `response.${kind}.delta`, ...at, delta },
      ),
      { type: 'response.output_item.done', ...at, item },
    );
  };

  if (turn.reasoning) {
    const summary = [{ type: 'summary_text', text: turn.reasoning }];
    const opening = { type: 'reasoning', encrypted_content: turn.seal.slice(0, 4) };
    add(opening, 'reasoning_summary_text', halves(turn.reasoning), {
      summary,
      encrypted_content: turn.seal,
    });
  }
  if (turn.text.length > 0) {
    const text = turn.text.filter((piece) => typeof piece === 'string').join('');
    const phase = turn.calls.length > 0 ? 'commentary' : 'final_answer';
    const content = [{ type: 'output_text', text, annotations: [] }];
    add({ type: 'message', role: 'assistant', phase }, 'output_text', turn.text, { content });
  }
  for (const { id, name, arguments: args } of turn.calls) {
    const opening = { type: 'function_call', call_id: id, name, arguments: '' };
    add(opening, 'function_call_arguments', halves(args), { arguments: args });
  }
  return [...events, ...ending(turn, output)];
}

function ending({ end, finish, usage: counts }: Turn, output: Item[]): object[] {
  if (end) return typeof end === 'object' ? [{ type: 'response.failed', response: end }] : [];
  const usage = counts && { input_tokens: counts.input, output_tokens: counts.output };
  if (!finish) return [{ type: 'response.completed', response: { output, usage } }];
  const reason = finish === 'length' ? 'max_output_tokens' : finish;
  return [
    { type: 'response.incomplete', response: { output, usage, incomplete_details: { reason } } },
  ];
}
