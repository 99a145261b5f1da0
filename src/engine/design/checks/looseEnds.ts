import { lookalikeOf, type Path } from '../../input/problem';
import { memoByIdentity } from '../../memo';
import { typeFault } from '../../run/variables';
import { callableBy } from '../callable';
import { isCallable, straysIn } from '../caseNames';
import { drawnHandoffs, findHolder, holdersNamedBy } from '../graph';
import type { Design, Group, Guardrail, Tool } from '../schema';
import { forcedTool } from '../toolEdits';
import { isDefined, variableNames } from '../variables';
import type { Essential, Finding } from './finding';

/** A guess costs one comparison for each candidate, so only so many are tried. */
const MOST_COMPARED = 50;

const guessable = memoByIdentity((design: Design) => variableNames(design).slice(0, MOST_COMPARED));

export function variableLike(design: Design, name: string): string | undefined {
  return lookalikeOf(name, guessable(design));
}

/** Names that the file may hold without being refused, though they lead nowhere. */
export function* danglingNames(design: Design): Generator<Finding> {
  const gated = { handoffs: drawnHandoffs(design), tools: design.tools };
  for (const [list, items] of Object.entries(gated)) {
    for (const [index, { requires = [], set = {} }] of items.entries()) {
      for (const [name, value] of Object.entries(set)) {
        if (!typeFault(design.variables, { [name]: value })) continue;
        yield { code: 'changesType', name, path: [list, index, 'set'] };
      }
      for (const name of requires.filter((required) => !isDefined(design, required))) {
        const lookalike = variableLike(design, name);
        yield { code: 'undefinedRequirement', name, lookalike, path: [list, index, 'requires'] };
      }
    }
  }
  for (const [index, agent] of design.agents.entries()) {
    const name = forcedTool(agent);
    if (name === undefined || callableBy(design, agent).has(name)) continue;
    yield { code: 'missingChoice', name, path: ['agents', index, 'settings', 'toolChoice'] };
  }
  yield* staleCases(design);
}

function* staleCases(design: Design): Generator<Finding> {
  for (const [index, testCase] of design.cases.entries()) {
    const { firstCall, calls = [] } = testCase.expect;
    const path = ['cases', index];
    for (const name of holdersNamedBy(testCase)) {
      if (!findHolder(design, name)) yield { code: 'caseMissingAgent', name, path };
    }
    for (const name of new Set([firstCall, ...calls])) {
      if (name != null && !isCallable(design, name)) yield { code: 'caseMissingTool', name, path };
    }
    for (const { name, meant } of straysIn(design, testCase))
      yield { code: 'caseStrayName', name, lookalike: meant, path };
  }
}

function blankFieldOf(
  item: Tool | Guardrail | Group['selector'] | Group['stop'][number],
): Essential | undefined {
  const isBlank = (text: string): boolean => text.trim() === '';
  switch (item.kind) {
    case 'script':
      return isBlank(item.code) ? 'code' : undefined;
    case 'http':
      return isBlank(item.url) ? 'url' : undefined;
    case 'mcp':
      return isBlank(item.server) ? 'server' : undefined;
    case 'keywords':
      return item.words.every(isBlank) ? 'words' : undefined;
    case 'model':
      return 'prompt' in item && item.prompt === '' ? 'prompt' : undefined;
    case 'keyword':
      return isBlank(item.text) ? 'text' : undefined;
    case 'order':
      return item.order.length === 0 ? 'order' : undefined;
    default:
      return undefined;
  }
}

function unfinished(item: Parameters<typeof blankFieldOf>[0], ...path: Path): Finding[] {
  const field = blankFieldOf(item);
  return field ? [{ code: 'unfinished', field, path: [...path, field] }] : [];
}

export function* blanks(design: Design): Generator<Finding> {
  for (const [index, { members, selector, stop }] of design.groups.entries()) {
    if (members.length === 0) yield { code: 'emptyGroup', path: ['groups', index, 'members'] };
    yield* unfinished(selector, 'groups', index, 'selector');
    yield* stop.flatMap((rule, place) => unfinished(rule, 'groups', index, 'stop', place));
  }
  for (const list of ['tools', 'guardrails'] as const) {
    yield* design[list].flatMap((item, index) => unfinished(item, list, index));
  }
  for (const [index, { instructions }] of design.agents.entries()) {
    if (instructions.trim() !== '') continue;
    yield { code: 'emptyInstructions', path: ['agents', index, 'instructions'] };
  }
}
