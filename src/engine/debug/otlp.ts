import { nameOf } from '../design/graph';
import type { JsonObject } from '../json';
import { argumentsOf } from '../log/arguments';
import type { EventOf, Log } from '../log/events';
import type { ModelReply } from '../model/reply';
import { encodeSpans, type Attributes, type Span } from './otlpJson';
import { Steps, type CallStep, type MarkStep, type ToolStep } from './steps';

// One trace a turn, in the OpenTelemetry GenAI conventions:
// invoke_workflow > invoke_agent > chat and execute_tool, with an agent tool's agent under its tool.

const INTERNAL = 1;
const CLIENT = 3;

/** The conventions' names, where they differ from the presets'. */
const PROVIDER_NAMES: Record<string, string> = {
  azure: 'azure.ai.openai',
  gemini: 'gcp.gemini',
  mistral: 'mistral_ai',
  xai: 'x_ai',
};

const FINISH_REASONS: Record<ModelReply['finish'], string> = {
  complete: 'stop',
  length: 'length',
  filtered: 'content_filter',
  stopped: 'error',
  failed: 'error',
};

/** `newId` gives that many random bytes in hexadecimal. */
export function toOtlp(log: Log, newId: (bytes: number) => string): JsonObject {
  const spans: Span[] = [];
  const conversation = newId(16);
  const agentSpans = new Map<string | undefined, Span>();
  const toolSpans = new Map<string, Span>();
  let turn: Span | undefined;

  const open = (
    operation: string,
    subject: string,
    parent: Span | undefined,
    start: number,
    end: number,
    attributes: Attributes,
  ): Span => {
    const span = {
      traceId: parent?.traceId ?? newId(16),
      spanId: newId(8),
      parent,
      name: `${operation} ${subject}`.trim(),
      kind: operation === 'chat' ? CLIENT : INTERNAL,
      start,
      end,
      attributes: {
        'gen_ai.operation.name': operation,
        'gen_ai.conversation.id': conversation,
        ...attributes,
      },
      events: [],
    };
    for (let outer = parent; outer; outer = outer.parent) outer.end = Math.max(outer.end, end);
    spans.push(span);
    return span;
  };

  const addCall = (step: CallStep): void => {
    const { request, reply, design, lane } = step;
    const { at, thread, model } = request;
    const name = nameOf(design, lane);
    const provider = {
      'gen_ai.provider.name': PROVIDER_NAMES[model.provider ?? ''] ?? model.provider ?? model.api,
    };
    let agent = agentSpans.get(thread);
    if (agent?.attributes['gen_ai.agent.id'] !== lane) {
      const parent = thread === undefined ? turn : toolSpans.get(thread);
      agent = open('invoke_agent', name, parent, at, at, {
        ...provider,
        'gen_ai.agent.id': lane,
        'gen_ai.agent.name': name,
      });
      agentSpans.set(thread, agent);
    }
    open('chat', model.model, agent, at, reply?.at ?? at, {
      ...provider,
      'gen_ai.request.model': model.model,
      ...(reply && replyAttributes(reply)),
    });
  };

  const addTool = ({ call, thread, result, late, index }: ToolStep): void => {
    const start = result?.startedAt ?? log.events[index]?.at ?? 0;
    const succeeded = late ? late.ok : result?.status === 'ok';
    const span = open(
      'execute_tool',
      call.name,
      agentSpans.get(thread),
      start,
      (late ?? result)?.at ?? start,
      {
        'gen_ai.tool.name': call.name,
        'gen_ai.tool.call.id': call.id,
        'gen_ai.tool.call.arguments': call.arguments,
        'gen_ai.tool.call.result': (late ?? result)?.content,
        'error.type': succeeded ? undefined : (result?.status ?? 'cancelled'),
      },
    );
    toolSpans.set(call.id, span);
  };

  const addMark = ({ event, design }: MarkStep): void => {
    const { at } = event;
    if (event.type === 'user' && !event.steering) {
      const input = JSON.stringify([
        { role: 'user', parts: [{ type: 'text', content: event.text }] },
      ]);
      turn = open('invoke_workflow', design.name, undefined, at, at, {
        'gen_ai.workflow.name': design.name,
        'gen_ai.input.messages': input,
      });
      agentSpans.clear();
    } else
      turn?.events.push({ at, name: `baton.${event.type}`, attributes: markAttributes(event) });
  };

  for (const step of new Steps(log).catchUp().all) {
    if (step.kind === 'call') addCall(step);
    else if (step.kind === 'tool') addTool(step);
    else addMark(step);
  }
  return encodeSpans(spans);
}

function replyAttributes({ text, calls, finish, usage, failure }: EventOf<'reply'>): Attributes {
  const reason = finish === 'complete' && calls.length > 0 ? 'tool_call' : FINISH_REASONS[finish];
  const parts = [
    ...(text === '' ? [] : [{ type: 'text', content: text }]),
    ...calls.map((call) => ({
      type: 'tool_call',
      id: call.id,
      name: call.name,
      arguments: argumentsOf(call) ?? call.arguments,
    })),
  ];
  return {
    'gen_ai.response.finish_reasons': [reason],
    'gen_ai.usage.input_tokens': usage?.input,
    'gen_ai.usage.output_tokens': usage?.output,
    'gen_ai.output.messages': JSON.stringify([{ role: 'assistant', parts, finish_reason: reason }]),
    'error.type': failure?.kind,
  };
}

function markAttributes(event: MarkStep['event']): Attributes {
  switch (event.type) {
    case 'user':
      return { 'baton.text': event.text };
    case 'handoff':
      return { 'baton.from': event.from, 'baton.to': event.to, 'baton.via': event.via };
    case 'loop':
      return { 'baton.cycle': event.cycle };
    case 'approval':
      return { 'baton.answer': event.granted ? 'approved' : 'denied' };
    case 'notice':
      return { 'baton.kind': event.notice.kind };
    case 'blocked':
      return { 'baton.on': event.on };
  }
}
