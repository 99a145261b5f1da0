import type { Tool } from '../design/schema';
import { asText, isJsonObject, type Json, type JsonObject } from '../json';
import { MAX_RESULT_CHARACTERS } from '../limits';
import type { ToolRunners } from '../tools/runners';
import { parametersOf } from './offer';
import { schemaFault } from './schemaFault';
import { changesBetween, typeFault } from './variables';

export type ToolOutcome =
  | { ok: true; content: string; changes: JsonObject; handoff?: string }
  | { ok: false; error: string };

/** An agent tool needs a run around it. The other kinds do not. */
export type StandaloneTool = Exclude<Tool, { kind: 'agent' }>;

/** Tries a tool outside a run, with the same checks and the same result as inside one. */
export async function runTool(
  tool: StandaloneTool,
  args: JsonObject,
  variables: JsonObject,
  runners: ToolRunners,
  signal: AbortSignal,
): Promise<ToolOutcome> {
  const error = argumentFault(parametersOf(tool), args);
  if (error) return { ok: false, error };
  return concluded(execute(tool, args, variables, runners, signal), tool.set, variables);
}

export function argumentFault(
  schema: JsonObject | undefined,
  args: JsonObject,
): string | undefined {
  const fault = schema && schemaFault(schema, args);
  return fault && `The arguments do not match the schema. ${fault}`;
}

export async function execute(
  tool: StandaloneTool,
  args: JsonObject,
  variables: JsonObject,
  runners: ToolRunners,
  signal: AbortSignal,
): Promise<ToolOutcome> {
  if (tool.kind === 'fixed') return { ok: true, content: asText(tool.result ?? ''), changes: {} };
  if (tool.kind === 'script') return runScript(tool.code, args, variables, runners, signal);
  // Each runner takes its own kind of tool, which the compiler cannot follow through the look-up.
  const output = await runners[tool.kind](tool as never, args, signal);
  return output.ok ? { ...output, changes: {} } : output;
}

/** Runs the `run(args, vars)` of a tool or an edge (R11). */
export async function runScript(
  code: string,
  args: JsonObject,
  variables: JsonObject,
  runners: ToolRunners,
  signal: AbortSignal,
): Promise<ToolOutcome> {
  const output = await runners.script({ code, entry: 'run', args: [args, variables] }, signal);
  if (!output.ok) return output;
  const after = output.args[1];
  const changes = isJsonObject(after) ? changesBetween(variables, after) : {};
  const { result, handoff } = unwrap(output.value);
  return { ok: true, content: asText(result ?? ''), changes, handoff };
}

/** `{ result, handoff }` is an envelope. Any other value is the result itself. */
function unwrap(value: Json): { result?: Json; handoff?: string } {
  if (!isJsonObject(value)) return { result: value };
  const { result, handoff, ...rest } = value;
  if (Object.keys(rest).length > 0 || (result === undefined && handoff === undefined))
    return { result: value };
  return { result, handoff: handoff == null ? undefined : asText(handoff) };
}

/** Adds the fixed `set`, checks the variables' types and cuts the result. Never rejects. */
export async function concluded(
  work: Promise<ToolOutcome>,
  set: JsonObject | undefined,
  variables: JsonObject,
): Promise<ToolOutcome> {
  const outcome = await work.catch((error: unknown): ToolOutcome => ({
    ok: false,
    error: String(error),
  }));
  if (!outcome.ok) return { ok: false, error: cut(outcome.error) };
  const changes = { ...set, ...outcome.changes };
  const error = typeFault(variables, changes);
  return error ? { ok: false, error } : { ...outcome, content: cut(outcome.content), changes };
}

function cut(text: string): string {
  if (text.length <= MAX_RESULT_CHARACTERS) return text;
  // Half a surrogate pair is not valid text, and some providers refuse it.
  const kept = text.slice(0, MAX_RESULT_CHARACTERS).replace(/[\ud800-\udbff]$/, '');
  return `${kept}\n[Cut: only the first ${MAX_RESULT_CHARACTERS} of ${text.length} characters are shown.]`;
}
