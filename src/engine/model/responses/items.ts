import { isJsonObject, type Json, type JsonObject } from '../../json';
import { textOf } from '../wire';

/** The text of a message's content, or of a reasoning item's summary. */
export function textOfParts(parts: Json | undefined, separator = ''): string {
  if (!Array.isArray(parts)) return textOf(parts);
  return parts
    .filter(isJsonObject)
    .map((part) => textOf(part.text) || textOf(part.refusal))
    .join(separator);
}

/** A model may write several messages in one reply, such as a comment and then its answer. */
export function textOfItems(items: JsonObject[]): string {
  return items
    .filter(({ type }) => type === 'message')
    .map(({ content }) => textOfParts(content))
    .filter(Boolean)
    .join('\n\n');
}

/** The items in the form that the API takes back when it has stored nothing. */
export function replayable(items: JsonObject[]): JsonObject[] {
  const followed = items.findLastIndex(({ type }) => type !== 'reasoning');
  const kept = items.slice(0, followed + 1);
  const reasoning = kept.filter(({ type }) => type === 'reasoning');
  if (reasoning.length > 0 && reasoning.every((item) => item.encrypted_content)) {
    return kept.map((item) => (item.type === 'reasoning' ? withoutStatus(item) : item));
  }
  // Reasoning without its encrypted content cannot go back, and then neither can the ids.
  return kept.flatMap(({ type, content, phase }): JsonObject[] => {
    if (type === 'function_call') return [{ type }];
    const text = type === 'message' && textOfParts(content);
    if (!text) return [];
    return [{ type, role: 'assistant', content: text, ...(phase && { phase }) }];
  });
}

function withoutStatus({ status: _status, ...item }: JsonObject): JsonObject {
  return item;
}
