import { findAgent, handoffsFrom } from '../design/graph';
import { firstTransfer } from '../design/handoffTools';
import type { Design } from '../design/schema';
import { validToolName } from '../design/toolName';
import { asText, isJsonObject, parseJson, type JsonObject } from '../json';
import type { ToolCall } from '../model/reply';
import { withUniqueIds } from './arguments';
import { designHash } from './designHash';
import type { EventOf, Log, NewEvent } from './events';
import { stamped } from './stamped';
import type { WireMessage } from './wireMessages';

interface Options {
  /** Who holds the conversation at first. The entry by default. */
  start?: string;
  variables?: JsonObject;
  /** Lets writers' names and transfer calls move the conversation. Else it stays with `start`. */
  follow?: boolean;
  at?: number;
}

const NO_RESULT = 'Error: no result was recorded for this call.';

/** Whether a call was copied from a history, so that Baton never built a request for it. */
export function isFromHistory(request: EventOf<'request'>): boolean {
  return request.baton === '';
}

/**
 * Chat Completions messages as a valid log. System messages and results without a call are left
 * out, and a call without a result gets an error. The turn stays open unless a reply ends it.
 */
export function logFromMessages(
  design: Design,
  messages: WireMessage[],
  options: Options = {},
): Log {
  const { start = design.entry, variables = {}, follow = false, at = 0 } = options;
  const hash = designHash(design);
  const log: Log = { designs: { [hash]: design }, events: [] };
  const add = (event: NewEvent): void => void log.events.push(stamped(event, at));
  const callIds = new Set<string>();
  let holder = start;
  let request = 0;
  let isOpen = false;

  const endTurn = (): void => {
    if (isOpen) add({ type: 'end', why: 'answered' });
    isOpen = false;
  };

  const addReply = (message: WireMessage, results: WireMessage[]): void => {
    const named = follow ? agentNamed(design, message.sender ?? message.name) : undefined;
    if (named !== undefined && named !== holder) add({ type: 'holder', holder: (holder = named) });
    const agent = (findAgent(design, holder) ?? design.agents[0])?.id ?? holder;
    const given = callsOf(message);
    const calls = withUniqueIds(given, callIds, ++request);
    const model = { connection: '', model: '', api: 'chat' } as const;
    add({ type: 'request', request, agent, purpose: { kind: 'reply' }, model, baton: '' });
    add({ type: 'reply', request, text: textOf(message), calls, finish: 'complete' });
    isOpen = true;

    const answers = given.map(({ id }) => takeResult(results, id));
    const transfer = follow ? transferIn(design, holder, calls, answers) : undefined;
    for (const [place, { id: call }] of calls.entries()) {
      callIds.add(call);
      const result = answers[place];
      const status = call === transfer?.call ? 'transferred' : 'ok';
      add({
        type: 'result',
        call,
        status: result ? status : 'error',
        content: result ? textOf(result) : NO_RESULT,
      });
    }
    if (!transfer) return;
    const { to, call } = transfer;
    add(
      call === undefined
        ? { type: 'holder', holder: to }
        : { type: 'handoff', from: holder, to, via: 'edge', call },
    );
    holder = to;
  };

  add({ type: 'design', hash });
  add({ type: 'holder', holder });
  if (Object.keys(variables).length > 0)
    add({ type: 'variables', changes: variables, by: { kind: 'person' } });
  for (const [index, message] of messages.entries()) {
    if (message.role === 'assistant') addReply(message, resultsAfter(messages, index));
    if (message.role !== 'user' || textOf(message).trim() === '') continue;
    endTurn();
    if (follow && design.resume === 'entry' && holder !== design.entry)
      add({ type: 'holder', holder: (holder = design.entry) });
    add({ type: 'user', text: textOf(message) });
    isOpen = true;
  }
  const last = log.events.at(-1);
  if (last?.type === 'reply') endTurn();
  return log;
}

function textOf({ content }: WireMessage): string {
  if (!Array.isArray(content)) return content ?? '';
  return content
    .map((part) => part.text ?? part.refusal ?? part.transcript ?? `[${part.type}]`)
    .join('\n');
}

function callsOf({ tool_calls }: WireMessage): ToolCall[] {
  return (tool_calls ?? []).map(({ id, function: { name, arguments: given } }) => ({
    id: id ?? '',
    name,
    arguments: asText(given ?? {}),
  }));
}

function resultsAfter(messages: WireMessage[], index: number): WireMessage[] {
  let end = index + 1;
  while (messages[end]?.role === 'tool') end++;
  return messages.slice(index + 1, end);
}

/** By id or, where the results carry none, in order. */
function takeResult(results: WireMessage[], id: string | undefined): WireMessage | undefined {
  const place = results.findIndex(
    ({ tool_call_id }) => !tool_call_id || !id || tool_call_id === id,
  );
  return place < 0 ? undefined : results.splice(place, 1)[0];
}

/** Without `call` where the design has no edge for it. */
function transferIn(
  design: Design,
  from: string,
  calls: ToolCall[],
  results: (WireMessage | undefined)[],
): { to: string; call?: string } | undefined {
  const sender = findAgent(design, from);
  const known = sender && firstTransfer(design, sender, calls);
  if (known) return known;
  // Whatever a handoff's tool is called, the SDKs answer it with who takes over.
  for (const [place, result] of results.entries()) {
    const answer = result && parseJson(textOf(result));
    if (!isJsonObject(answer) || Object.keys(answer).join() !== 'assistant') continue;
    const to = agentNamed(design, asText(answer.assistant ?? null));
    if (to === undefined) continue;
    const hasEdge = handoffsFrom(design, from).some((edge) => edge.to === to);
    return hasEdge ? { to, call: calls[place]?.id } : { to };
  }
  return undefined;
}

/** A name that fits several agents, as one of underscores may, names none. */
function agentNamed({ agents }: Design, name: string | null | undefined): string | undefined {
  const writer = name?.toLowerCase();
  if (writer === undefined) return undefined;
  const [agent, another] = agents.filter((each) =>
    [each.name, each.id, validToolName(each.id)].some((known) => known.toLowerCase() === writer),
  );
  return another ? undefined : agent?.id;
}
