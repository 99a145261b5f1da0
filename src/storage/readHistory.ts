import type { Read } from '../engine/input/problem';
import { readShape } from '../engine/input/readShape';
import { isJsonObject } from '../engine/json';
import { wireMessages, type WireMessage } from '../engine/log/wireMessages';
import { jsonIn, type Contents, type NoText } from './readFile';

/** A list of Chat Completions messages, or a request body that has one. */
export function readHistory(contents: Contents): Read<WireMessage[]> | NoText {
  const json = jsonIn(contents);
  if (!json.ok) return json;
  return readShape(wireMessages, isJsonObject(json.value) ? json.value.messages : json.value);
}
