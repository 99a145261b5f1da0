import type { Json } from '../../json';
import type { Dialect } from '../dialect';
import { fitRequest, optionalFields, type Fitted } from '../fitRequest';
import type { Message, ModelRequest } from '../model';
import type { Target } from '../wire';

/** What a Chat Completions server wants back with one of its own messages. */
export type ChatReplay = {
  /** Reasoning, under the field that it came in. */
  fields?: { reasoning_content?: string; reasoning?: string; reasoning_details?: Json[] };
  /** Each call's `extra_content`, by place, because a call's id may be changed later. */
  extras?: Json[];
};

/** The Chat Completions body for a request. Only what is listed here is ever sent. */
export function chatBody(request: ModelRequest, target: Target): object {
  const { instructions, settings } = request;
  const { messages, tools, toolChoice, output } = fitRequest(request, target);
  const system = /\S/.test(instructions) ? [{ role: 'system', content: instructions }] : [];
  const hasTools = tools.length > 0;
  const optional = {
    stream_options: { include_usage: true },
    tools: hasTools ? tools.map((tool) => ({ type: 'function', function: tool })) : undefined,
    tool_choice: wireChoice(toolChoice),
    parallel_tool_calls: hasTools ? settings.parallelToolCalls : undefined,
    temperature: settings.temperature,
    [target.dialect?.maxTokensField ?? 'max_tokens']: settings.maxTokens,
    response_format: output && {
      type: 'json_schema',
      json_schema: { name: 'reply', schema: output },
    },
    ...(settings.reasoning && reasoningSetting(settings.reasoning, target.dialect)),
  };
  return {
    model: target.model,
    messages: [...system, ...messages.map((message) => wireMessage(message, target))],
    stream: true,
    ...optionalFields(optional, target),
  };
}

function wireChoice(choice: Fitted['toolChoice']): unknown {
  return typeof choice === 'object' ? { type: 'function', function: choice } : choice;
}

function reasoningSetting(effort: string, dialect: Dialect = {}): object {
  switch (dialect.reasoningField) {
    case 'reasoning':
      return { reasoning: { effort } };
    case 'thinking':
      if (effort === 'none') return { thinking: { type: 'disabled' } };
      return { thinking: { type: 'enabled' }, reasoning_effort: effort };
    case 'enable_thinking':
      return { enable_thinking: effort !== 'none' };
    case undefined:
      return { reasoning_effort: effort };
  }
}

function wireMessage(message: Message, { dialect = {}, issuer }: Target): object {
  const { role, content } = message;
  if (message.role === 'user') return { role, content };
  if (message.role === 'tool') return { role, content, tool_call_id: message.callId };

  const { calls, replay } = message;
  const { missingReasoning, missingSignature, noReasoning } = dialect;
  // Most of a long history is like this.
  if (calls.length === 0 && !replay && missingReasoning === undefined) return { role, content };

  const own = (replay && replay.issuer === issuer ? replay.data : {}) as ChatReplay;
  const reasoning = {
    ...(missingReasoning !== undefined && { reasoning_content: missingReasoning }),
    ...(!noReasoning && own.fields),
  };
  if (calls.length === 0) return { role, content, ...reasoning };

  // Of several calls in one reply, only the first is signed.
  const standIn = missingSignature && { google: { thought_signature: missingSignature } };
  const tool_calls = calls.map(({ id, name, arguments: args }, place) => {
    const extra_content = own.extras?.[place] ?? (place === 0 && standIn);
    const call = { id, type: 'function', function: { name, arguments: args } };
    return extra_content ? { ...call, extra_content } : call;
  });
  return { role, content: /\S/.test(content) ? content : null, tool_calls, ...reasoning };
}
