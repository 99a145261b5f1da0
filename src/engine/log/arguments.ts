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

/** Providers leave ids out, and count from zero in every reply, yet refuse a repeat in the history. */
export function withUniqueIds(
  calls: ToolCall[],
  earlier: Set<string>,
  request: number,
): ToolCall[] {
  const inReply = new Set<string>();
  return calls.map((call, index) => {
    let { id } = call;
    for (let copy = index; !id || earlier.has(id) || inReply.has(id); copy++)
      id = `call_${request}_${copy}`;
    inReply.add(id);
    return { ...call, id };
  });
}
