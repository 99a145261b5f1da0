import type { ToolSpec } from '../model/model';
import { mapChanged, namer } from './edits';
import type { Agent, Design } from './schema';
import { LONGEST_TOOL_STEM, TOOL_CHOICE_MODES, validToolName } from './toolName';

// Each of these changes a draft in place.

const NEW_TOOL = 'new_tool';

export function forcedTool({ settings }: Agent): string | undefined {
  const choice = settings?.toolChoice;
  return choice === undefined || TOOL_CHOICE_MODES.includes(choice) ? undefined : choice;
}

/** Adds a tool with a fixed result at the end of the list, and gives it to an agent if named. */
export function createTool(design: Design, agentId?: string): void {
  const taken = design.tools.map((tool) => tool.name);
  const name = namer(taken, '_')(NEW_TOOL);
  design.tools.push({ name, description: '', kind: 'fixed', result: 'Done.' });
  design.agents.find((agent) => agent.id === agentId)?.tools.push(name);
}

export function detachTool(agent: Agent, name: string): void {
  if (agent.tools.includes(name)) agent.tools = agent.tools.filter((held) => held !== name);
  if (forcedTool(agent) === name) delete agent.settings?.toolChoice;
}

export function renameTool(design: Design, from: string, to: string): void {
  const tool = design.tools.find(({ name }) => name === from);
  if (!tool || from === to) return;
  // With no `tool` of its own, the name is what the server is asked for.
  if (tool.kind === 'mcp' && tool.server) tool.tool ??= from;
  tool.name = to;
  const heirs = new Map([[from, [to]]]);
  for (const agent of design.agents) agent.tools = withHeirs(agent.tools, heirs);
  renameCalls(design, heirs);
}

/** What all that went by one name is called now. */
type Heirs = ReadonlyMap<string, string[]>;

/** The same list if no name in it has changed. */
export function withHeirs(names: string[], heirs: Heirs): string[] {
  const changed = names.some((name) => heirs.get(name)?.some((heir) => heir !== name));
  return changed ? [...new Set(names.flatMap((name) => heirs.get(name) ?? name))] : names;
}

/**
 * Mends the tool choices and the test cases that name tools, be they handoffs'. What was forbidden
 * stays so under all of its new names. What is asked for takes the name that its caller has for it.
 */
export function renameCalls(
  design: Design,
  heirs: Heirs,
  heirFor?: (caller: string, name: string) => string | undefined,
): void {
  const heirOf = (name: string, callers: string[]): string => {
    const [own] = callers.flatMap((caller) => heirFor?.(caller, name) ?? []);
    const all = heirs.get(name) ?? [];
    return own ?? (all.includes(name) ? name : (all[0] ?? name));
  };
  for (const agent of design.agents) {
    const forced = forcedTool(agent);
    if (agent.settings && forced) agent.settings.toolChoice = heirOf(forced, [agent.id]);
  }
  for (const testCase of design.cases) {
    const { agent = design.entry, deny, expect, messages, toolResults } = testCase;
    const follow = (name: string): string => heirOf(name, [agent, ...(expect.path ?? [])]);
    if (deny) testCase.deny = withHeirs(deny, heirs);
    if (expect.neverCalls) expect.neverCalls = withHeirs(expect.neverCalls, heirs);
    if (expect.calls) expect.calls = mapChanged(expect.calls, follow);
    if (expect.firstCall) expect.firstCall = follow(expect.firstCall);
    const results = Object.entries(toolResults ?? {});
    if (results.some(([name]) => follow(name) !== name)) {
      testCase.toolResults = Object.fromEntries(results.map(([name, is]) => [follow(name), is]));
    }
    for (const call of messages.flatMap((message) => message.tool_calls ?? [])) {
      call.function.name = follow(call.function.name);
    }
  }
}

/** Whether the new name would be read as something else where the old one is used. */
export function renameMisleads(design: Design, from: string, to: string): boolean {
  if (to === '__proto__') return true;
  return TOOL_CHOICE_MODES.includes(to) && design.agents.some((one) => forcedTool(one) === from);
}

/**
 * A case that expects a call to the tool keeps that expectation, and a check points it out:
 * without it the case would pass and prove nothing.
 */
export function deleteTool(design: Design, name: string): void {
  design.tools = design.tools.filter((tool) => tool.name !== name);
  for (const agent of design.agents) detachTool(agent, name);
  const others = (names: string[]): string[] => names.filter((other) => other !== name);
  for (const testCase of design.cases) {
    const { deny, expect, toolResults } = testCase;
    if (deny?.includes(name)) testCase.deny = others(deny);
    if (expect.neverCalls?.includes(name)) expect.neverCalls = others(expect.neverCalls);
    if (toolResults && Object.hasOwn(toolResults, name)) delete toolResults[name];
  }
}

/** Makes an `mcp` tool stand for one that its server offers. A name that someone chose stays. */
export function adoptServerTool(design: Design, index: number, offered: ToolSpec): void {
  const tool = design.tools[index];
  if (tool?.kind !== 'mcp') return;
  if (tool.name.startsWith(NEW_TOOL) || tool.name === tool.tool) {
    const taken = design.tools.flatMap(({ name }) => (name === tool.name ? [] : name));
    const wanted = validToolName(offered.name).slice(0, LONGEST_TOOL_STEM);
    const name = namer(taken, '_')(wanted);
    if (!renameMisleads(design, tool.name, name)) renameTool(design, tool.name, name);
  }
  tool.tool = offered.name;
  tool.description = offered.description;
  tool.parameters = offered.parameters;
}
