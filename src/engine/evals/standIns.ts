import stringify from 'safe-stable-stringify';
import type { Design, Tool } from '../design/schema';
import type { Json } from '../json';
import { memoByIdentity } from '../memo';
import { parametersOf } from '../run/offer';
import { failed } from '../tools/outcome';
import type { ToolRunners } from '../tools/runners';
import type { TestCase } from './testCase';

export const NO_STAND_IN = 'This tool does not run in a test, and the case gives no result for it.';

/** Whether a tool reaches a person or a server. */
export function isLive({ kind }: Tool): boolean {
  return kind === 'ask' || kind === 'http' || kind === 'mcp';
}

export function withoutLiveTools({ script }: ToolRunners): ToolRunners {
  const refuse = async (): Promise<ReturnType<typeof failed>> => failed(NO_STAND_IN);
  return { script, ask: refuse, http: refuse, mcp: refuse };
}

// Cases with the same stand-ins share a design, which is then hashed and indexed once.
const derived = memoByIdentity((_design: Design) => new Map<string, Design>());

/** The design that a case runs on: each tool that has a stand-in is a fixed one that looks the same. */
export function designFor(design: Design, { toolResults = {} }: TestCase): Design {
  const key = stringify(toolResults);
  const known = derived(design).get(key);
  if (known) return known;
  const tools = design.tools.map((tool) =>
    Object.hasOwn(toolResults, tool.name) ? standIn(tool, toolResults[tool.name]) : tool,
  );
  const made = { ...design, tools, cases: [] };
  derived(design).set(key, made);
  return made;
}

function standIn(tool: Tool, result: Json | undefined): Tool {
  const { name, description, set, sensitive, approve, requires, background } = tool;
  const guards = { set, sensitive, approve, requires, background };
  return { ...guards, name, description, parameters: parametersOf(tool), kind: 'fixed', result };
}
