import { TRANSFER_PREFIX } from '../../design/handoffTools';
import { isJsonObject, parseJson } from '../../json';
import type { Message, ModelRequest } from '../model';
import type { ToolCall } from '../reply';
import { NOT_GIVEN } from './fillSchema';
import { styleOf, withoutWishes, type Style } from './style';
import { keywordsOf, type Keywords } from './words';

const TRANSFERRED = 'transferred this conversation';
/** Recognises a transfer that the design gave a name of its own. */
const REFUSAL = /^Error: (?:Transfer refused|The user denied this transfer|The transfer failed)/;
const RESCUED = 'takes over and answers.';
const LONGEST_CODE = 40;

export interface Attempt {
  call: ToolCall;
  result: string;
}

/** What the demo makes of a request's history. */
export interface Situation {
  /** The person's message that is being answered. */
  message: string;
  keywords: Keywords;
  /** All that the person has said, newest first. */
  said: string[];
  style: Style;
  /** The history after that message. */
  since: Message[];
  /** The calls made for that message. */
  tried: Attempt[];
  /** The results that the answer should report, late ones of background tools included. */
  unreported: Attempt[];
  /** Whether the conversation was ever handed over. */
  wasHandedOver: boolean;
  /** The agent's own name. A model learns it only from the result of a transfer. */
  ownName: string | undefined;
  /** What this agent has answered since it got the conversation. */
  answers: string[];
}

export function situationOf({ instructions, messages }: ModelRequest): Situation {
  // "Answer in Chinese" is not a new subject: it changes how the one before it is answered.
  const start = Math.max(
    messages.findLastIndex((item) => isFromPerson(item) && !isOnlyWishes(item.content)),
    messages.findIndex(isFromPerson),
  );
  const message = messages[start]?.content ?? '';
  const since = messages.slice(start + 1);
  const wishes = [instructions, message, ...contentsOf(since.filter(isFromPerson))].join('\n');
  const arrival = messages.findLastIndex(isArrival);
  const lastAnswer = messages.findLastIndex(isAnswer);
  // If the person has spoken since that answer but named no new subject, it is to be given again.
  const isRepeat = messages.slice(lastAnswer + 1).some(isFromPerson);
  const fresh = messages.slice((isRepeat ? Math.min(start, lastAnswer) : lastAnswer) + 1);
  return {
    message,
    keywords: keywordsOf(
      withoutWishes(`${message} ${completedBy(message, messages.slice(0, start))}`),
    ),
    said: contentsOf(messages.filter(isFromPerson)).reverse(),
    style: styleOf(message, wishes),
    since,
    tried: attemptsIn(since),
    unreported: [...attemptsIn(fresh), ...fresh.flatMap(lateResult)],
    wasHandedOver: arrival >= 0,
    ownName: receiverIn(messages[arrival]?.content ?? ''),
    answers: contentsOf(messages.slice(arrival + 1).filter(isAnswer)),
  };
}

/** A bare code, after a call that lacked a value, completes the message that caused that call. */
function completedBy(message: string, earlier: Message[]): string {
  if (!/^\s*[\w-]*\d[\w-]*\W*$/.test(message.slice(0, LONGEST_CODE))) return '';
  const asked = earlier.findLastIndex(isFromPerson);
  const lacked = attemptsIn(earlier.slice(asked)).some(({ call }) =>
    call.arguments.includes(`"${NOT_GIVEN}"`),
  );
  return lacked ? (earlier[asked]?.content ?? '') : '';
}

/** Who took over, when this is the result of a transfer that went through. */
export function receiverIn(result: string): string | undefined {
  const value = result.startsWith('{"assistant"') ? parseJson(result) : undefined;
  return isJsonObject(value) && typeof value.assistant === 'string' ? value.assistant : undefined;
}

export function isRefusedTransfer({ call, result }: Attempt): boolean {
  if (!result.startsWith('Error: ')) return false;
  return call.name.startsWith(TRANSFER_PREFIX) || call.name === 'handoff' || REFUSAL.test(result);
}

export function isAnswer(message: Message): boolean {
  return message.role === 'assistant' && message.calls.length === 0;
}

export function speakerOf(message: Message): string | undefined {
  const isTurn = message.role === 'user' && message.origin === 'speaker';
  return isTurn ? message.content.split(': ', 1)[0] : undefined;
}

/** A transfer's result, the note that stands for it, or the refusal that brings in the fallback. */
function isArrival(message: Message): boolean {
  const { role, content } = message;
  if (role === 'tool') return receiverIn(content) !== undefined || content.endsWith(RESCUED);
  return role === 'user' && message.origin === 'note' && content.includes(TRANSFERRED);
}

function lateResult(message: Message): Attempt[] {
  if (message.role !== 'user' || message.origin !== 'background') return [];
  const [, name = '', result = ''] = /tool ([\w-]+).*?\n(.*)/s.exec(message.content) ?? [];
  return [{ call: { id: '', name, arguments: '{}' }, result }];
}

function isFromPerson(message: Message): boolean {
  return message.role === 'user' && message.origin === undefined;
}

function isOnlyWishes(text: string): boolean {
  const rest = withoutWishes(text);
  return rest !== text && keywordsOf(rest).size === 0;
}

function contentsOf(messages: Message[]): string[] {
  return messages.map(({ content }) => content);
}

function attemptsIn(messages: Message[]): Attempt[] {
  const results = new Map(
    messages.flatMap((item) => (item.role === 'tool' ? [[item.callId, item.content]] : [])),
  );
  return messages
    .flatMap((item) => (item.role === 'assistant' ? item.calls : []))
    .map((call) => ({ call, result: results.get(call.id) ?? '' }));
}
