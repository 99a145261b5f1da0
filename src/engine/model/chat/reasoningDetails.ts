import type { JsonObject } from '../../json';
import { textOf } from '../wire';

const TEXT_FIELDS = new Map([
  ['reasoning.text', 'text'],
  ['reasoning.summary', 'summary'],
]);

/**
 * Adds one streamed piece of `reasoning_details` to the blocks so far, and returns its readable
 * text. A piece's `index` is ignored, because providers repeat it across blocks.
 */
export function addReasoningDetail(blocks: JsonObject[], piece: JsonObject): string {
  const field = TEXT_FIELDS.get(textOf(piece.type));
  const text = field ? textOf(piece[field]) : '';
  const last = blocks.at(-1);
  if (field && last && last.type === piece.type && !last.signature) {
    last[field] = textOf(last[field]) + text;
    for (const [name, value] of Object.entries(piece)) last[name] ||= value;
  } else {
    blocks.push({ ...piece });
  }
  return text;
}
