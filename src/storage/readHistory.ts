import type { Read } from '../engine/input/problem';
import { readMessages, type History } from '../engine/log/wireMessages';
import { historyIn } from './fileKind';
import { jsonIn, type Contents, type NoText } from './readFile';

export function readHistory(contents: Contents): Read<History> | NoText {
  const json = jsonIn(contents);
  return json.ok ? readMessages(historyIn(json.value)) : json;
}
