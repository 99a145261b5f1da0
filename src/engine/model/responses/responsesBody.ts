import type { JsonObject } from '../../json';
import { fitRequest, optionalFields } from '../fitRequest';
import type { Message, ModelRequest } from '../model';
import type { Target } from '../wire';
import { textOfItems } from './items';

/** A reply's output items, as they arrived. */
type ResponsesReplay = { items: JsonObject[] };

type Said = Extract<Message, { role: 'assistant' }>;

/** The Responses body for a request. Nothing is stored there, so it holds the whole history. */
export function responsesBody(request: ModelRequest, target: Target): object {
  const { instructions, settings } = request;
  const { messages, tools, toolChoice, output } = fitRequest(request, target);
  const hasTools = tools.length > 0;
  const effort = settings.reasoning;
  const summary = effort !== 'none' && !target.dropped?.includes('reasoning.summary');
  const optional = {
    instructions: /\S/.test(instructions) ? instructions : undefined,
    // Without `strict: false` the API tries strict mode, and makes every parameter required.
    tools: hasTools
      ? tools.map((tool) => ({ type: 'function', ...tool, strict: false }))
      : undefined,
    tool_choice: typeof toolChoice === 'object' ? { type: 'function', ...toolChoice } : toolChoice,
    parallel_tool_calls: hasTools ? settings.parallelToolCalls : undefined,
    temperature: settings.temperature,
    max_output_tokens: settings.maxTokens,
    reasoning: effort && { effort, ...(summary && { summary: 'auto' }) },
    include: ['reasoning.encrypted_content'],
    text: output && {
      format: { type: 'json_schema', name: 'reply', schema: output, strict: false },
    },
  };
  return {
    model: target.model,
    input: messages.flatMap((message) => inputItems(message, target)),
    stream: true,
    store: false,
    ...optionalFields(optional, target),
  };
}

function inputItems(message: Message, { issuer }: Target): object[] {
  const { role, content } = message;
  if (message.role === 'user') return [{ role, content }];
  if (message.role === 'tool') {
    return [{ type: 'function_call_output', call_id: message.callId, output: content }];
  }
  const { replay } = message;
  const own =
    replay && replay.issuer === issuer && replayed(message, replay.data as ResponsesReplay);
  return (
    own || [...(/\S/.test(content) ? [{ role, content }] : []), ...message.calls.map(callItem)]
  );
}

function callItem({ id, name, arguments: args }: Said['calls'][number]): object {
  return { type: 'function_call', call_id: id, name, arguments: args };
}

/**
 * A turn goes back whole or not at all, because its reasoning and its item ids need each other.
 * Calls take the history's ids and arguments, which the run may have mended.
 */
function replayed({ content, calls }: Said, { items }: ResponsesReplay): object[] | undefined {
  const isCall = (item: JsonObject): boolean => item.type === 'function_call';
  if (items.filter(isCall).length !== calls.length || textOfItems(items) !== content)
    return undefined;
  const mended = calls.map(callItem).values();
  return items.map((item) => (isCall(item) ? { ...item, ...mended.next().value } : item));
}
