import { findAgent, handoffsFrom, toolsOf } from '../../design/graph';
import type { ContextRule, Design, Handoff, Tool } from '../../design/schema';
import { placeholdersIn } from '../../design/template';
import { hasCycle, type Plan } from './plan';

export type CodeTarget = 'agents-python' | 'agents-typescript' | 'swarm' | 'langgraph';

/** The conditions that the files under runtime/ may ask about. */
export type Features = Record<string, boolean>;

export function isAgentsSdk(target: CodeTarget): boolean {
  return target.startsWith('agents');
}

export function narrows(rule?: ContextRule): rule is ContextRule {
  return rule !== undefined && rule.kind !== 'full';
}

export function hasScript({ code }: Handoff): boolean {
  return Boolean(code?.trim());
}

export function isTemplate(text: string): boolean {
  return placeholdersIn(text).length > 0;
}

/** Whether the SDK's own `as_tool` does all that this tool needs. It runs outside the helpers. */
export function isPlainAgentTool(design: Design, tool: Tool): boolean {
  if (tool.kind !== 'agent' || tool.parameters || tool.set || tool.context) return false;
  if (tool.requires?.length) return false;
  const agent = findAgent(design, tool.agent);
  return (
    agent !== undefined &&
    design.handoffs !== 'all' &&
    handoffsFrom(design, agent.id).length === 0 &&
    design.guardrails.every(({ on }) => on === 'input') &&
    toolsOf(design, agent).every(({ kind, approve }) => kind !== 'agent' && !approve)
  );
}

export function featuresOf(plan: Plan, target: CodeTarget): Features {
  const { design, agents, edges, everyone } = plan;
  const { tools, groups, guardrails } = design;
  const isNative = isAgentsSdk(target);
  const runsScripts = target === 'agents-typescript';
  const anyEdge = (test: (handoff: Handoff) => unknown): boolean =>
    edges.some(({ handoff }) => test(handoff));
  const anyGuardrail = (trait: string): boolean =>
    guardrails.some(({ on, kind }) => on === trait || kind === trait);
  const groupRules = groups.flatMap(({ selector, stop }) => [selector, ...stop]);
  const anyGroup = (trait: string): boolean => groupRules.some(({ kind }) => kind === trait);

  const refereed = {
    loops: hasCycle(plan),
    approvals: tools.some(({ sensitive }) => sensitive) || anyEdge(({ approve }) => approve),
    edgeGates: anyEdge(({ requires }) => requires?.length),
    edgeInput: anyEdge(({ input }) => input),
    edgeScripts: anyEdge(hasScript),
    single: agents.some(({ single }) => single),
    context: anyEdge(({ context }) => narrows(context)) || tools.some(handsOverContext),
    toolChoice: design.agents.some(({ settings }) => settings?.toolChoice),
  };
  const used = {
    templates: design.agents.some(({ instructions }) => isTemplate(instructions)),
    toolGates: tools.some(({ requires }) => requires?.length),
    lateSets: !isNative && anyEdge(({ set }) => set),
    chooser: anyGroup('model'),
    groupScripts: runsScripts && anyGroup('script'),
    scriptGuardrails: runsScripts && anyGuardrail('script'),
  };
  return {
    ...refereed,
    ...used,
    async: isNative,
    swarm: target === 'swarm',
    langgraph: target === 'langgraph',
    referee: Object.values(refereed).some(Boolean),
    variables:
      Object.values(used).some(Boolean) ||
      Object.keys(design.variables).length > 0 ||
      anyEdge(({ requires, set, code }) => requires ?? set ?? code) ||
      tools.some(({ kind, set }) => set ?? kind === 'script'),
    handoffs: edges.length > 0 || everyone !== undefined,
    repeats: anyEdge(({ maxRepeats }) => maxRepeats),
    fallback: design.fallback !== undefined,
    restarts: design.resume === 'entry',
    lateContext: !isNative && anyEdge(({ context }) => narrows(context)),
    summaries: anyEdge(({ context }) => context?.kind === 'summary'),
    settings: design.agents.some(({ settings, output }) => settings ?? output),
    outputs: design.agents.some(({ output }) => output),
    tools: tools.length > 0,
    toolless: !everyone && agents.some((each) => each.tools.length + each.edges.length === 0),
    // The Agents SDKs look at `is_enabled` only before a reply, and one reply may hold many calls.
    rechecks:
      isNative &&
      tools.some(
        ({ kind, set = {} }) =>
          (runsScripts && kind === 'script') ||
          Object.values(set).some((value) => !value || typeof value === 'object'),
      ),
    toolApprovals: tools.some(({ approve }) => approve),
    delegation: tools.some(
      (tool) => tool.kind === 'agent' && !(isNative && isPlainAgentTool(design, tool)),
    ),
    asTools: isNative && tools.some((tool) => isPlainAgentTool(design, tool)),
    groups: groups.length > 0,
    openers: groups.some(({ selector, coordinator }) => coordinator && selector.kind !== 'model'),
    orders: anyGroup('order'),
    successors: groups.some(({ then }) => then !== undefined),
    stopWords: anyGroup('keyword'),
    guardrails: guardrails.length > 0,
    inputGuardrails: anyGuardrail('input'),
    // A group's first request is not always an agent's, so there the check comes before the SDK.
    sdkGuardrails: isNative && anyGuardrail('input') && groups.length === 0,
    outputGuardrails: anyGuardrail('output'),
    keywords: anyGuardrail('keywords'),
    modelGuardrails: anyGuardrail('model'),
    fallibleGuardrails: anyGuardrail('model') || anyGuardrail('script'),
    swarmGraph: [...design.agents, ...groups].every(({ name }) => !/[:|]|^__/.test(name)),
  };
}

function handsOverContext(tool: Tool): boolean {
  return tool.kind === 'agent' && tool.context !== undefined;
}
