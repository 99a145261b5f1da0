import { validToolName } from '../design/toolName';
import { isJsonObject, parseJson, type JsonObject } from '../json';
import type { ToolCall } from '../model/reply';

/** Nothing at all is how several providers say "no arguments". */
export function argumentsOf(call: ToolCall): JsonObject | undefined {
  const value = call.arguments.trim() === '' ? {} : parseJson(call.arguments);
  return isJsonObject(value) ? value : undefined;
}

/** Some servers refuse every later request once the history holds a bad name or bad arguments. */
export function replayable({ id, name, arguments: given }: ToolCall): ToolCall {
  return {
    id,
    name: validToolName(name),
    arguments: isJsonObject(parseJson(given)) ? given : '{}',
  };
}
