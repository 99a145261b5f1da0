import type { ToolOfKind } from '../design/schema';
import type { Json, JsonObject } from '../json';

/** A result, or an error in words that a model can act on. */
export type ToolOutput = { ok: true; content: string } | { ok: false; error: string };

export type ScriptOutput =
  /** `args` are the arguments as the script left them, so that changes to `vars` can be read. */
  { ok: true; value: Json; args: Json[] } | { ok: false; error: string };

export interface ScriptCall {
  code: string;
  /** The function that the code must define. */
  entry: 'run' | 'check' | 'select' | 'stop';
  args: Json[];
}

type Runner<Kind extends 'ask' | 'http' | 'mcp'> = (
  tool: ToolOfKind<Kind>,
  args: JsonObject,
  signal: AbortSignal,
) => Promise<ToolOutput>;

/** The tools that need the outside world. Each ends its work when the signal aborts. */
export interface ToolRunners {
  script: (call: ScriptCall, signal: AbortSignal) => Promise<ScriptOutput>;
  ask: Runner<'ask'>;
  http: Runner<'http'>;
  mcp: Runner<'mcp'>;
}
