import { isJsonObject, parseJson } from '../../json';
import type { Message, ModelRequest } from '../model';
import type { ToolCall } from '../reply';
import { styleOf, withoutWishes, type Style } from './style';
import { keywordsOf, type Keywords } from './words';

export interface Outcome {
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
  tried: Outcome[];
  /** Those, and earlier calls that no answer has reported yet. */
  unreported: Outcome[];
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
  const arrival = messages.findLastIndex((item) => receiverIn(item.content) !== undefined);
  const lastAnswer = messages.findLastIndex(isAnswer);
  return {
    message,
    keywords: keywordsOf(withoutWishes(message)),
    said: contentsOf(messages.filter(isFromPerson)).reverse(),
    style: styleOf(message, wishes),
    since,
    tried: outcomesIn(since),
    unreported: outcomesIn(messages.slice(Math.min(start, lastAnswer) + 1)),
    ownName: receiverIn(messages[arrival]?.content ?? ''),
    answers: contentsOf(messages.slice(arrival + 1).filter(isAnswer)),
  };
}

/** Who took over, when this is the result of a transfer that went through. */
export function receiverIn(result: string): string | undefined {
  const value = result.startsWith('{"assistant"') ? parseJson(result) : undefined;
  return isJsonObject(value) && typeof value.assistant === 'string' ? value.assistant : undefined;
}

export function isAnswer(message: Message): boolean {
  return message.role === 'assistant' && message.calls.length === 0;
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

function outcomesIn(messages: Message[]): Outcome[] {
  const results = new Map(
    messages.flatMap((item) => (item.role === 'tool' ? [[item.callId, item.content]] : [])),
  );
  return messages
    .flatMap((item) => (item.role === 'assistant' ? item.calls : []))
    .map((call) => ({ call, result: results.get(call.id) ?? '' }));
}
