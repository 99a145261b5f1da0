import { isJsonObject, parseJson, type JsonObject } from '../json';
import type { ToolCall } from '../model/reply';

/** Nothing at all is how several providers say "no arguments". */
export function argumentsOf(call: ToolCall): JsonObject | undefined {
  const value = call.arguments.trim() === '' ? {} : parseJson(call.arguments);
  return isJsonObject(value) ? value : undefined;
}

/** Some servers refuse every later request once the history holds arguments that are not JSON. */
export function replayable(call: ToolCall): ToolCall {
  return isJsonObject(parseJson(call.arguments)) ? call : { ...call, arguments: '{}' };
}
