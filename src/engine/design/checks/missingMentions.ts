import type { Path } from '../../input/problem';
import { memoByIdentity } from '../../memo';
import { callableBy } from '../callable';
import { findAgent, findTool, handoffsFrom, holdersOf } from '../graph';
import type { Agent, Design } from '../schema';
import { placeholdersIn } from '../template';
import { isDefined } from '../variables';
import type { Finding } from './finding';
import { variableLike } from './looseEnds';
import { targetMentions, toolMentions, type TargetMention } from './mentions';

const mentionsOf = memoByIdentity(({ instructions }: Agent) => ({
  variables: new Set(
    placeholdersIn(instructions).flatMap((one) => (one.hasDefault ? [] : one.name)),
  ),
  tools: [...toolMentions(instructions)],
  targets: [...targetMentions(instructions)],
}));

/** Words, or pairs of Chinese characters, by which a loosely written name is still recognised. */
function piecesOf(name: string): string[] {
  const plain = name.toLowerCase().replace(/\bagent\b|_agent|专员|助手|智能体/g, ' ');
  const words = plain.match(/[^\P{L}\p{Script=Han}]+/gu) ?? [];
  const pairs = [...plain.matchAll(/(?=(\p{Script=Han}{2}))/gu)].map(([, pair = '']) => pair);
  return [...words.map((word) => word.replace(/s$/, '')), ...pairs];
}

const rosterOf = memoByIdentity((design: Design) => {
  const holders = holdersOf(design);
  const idByName = new Map(holders.map(({ id, name }) => [name.toLowerCase(), id]));
  return {
    idByName,
    lengths: [...new Set([...idByName.keys()].map((name) => name.length))].sort((a, b) => b - a),
    pieces: new Set(holders.flatMap(({ id, name }) => [...piecesOf(id), ...piecesOf(name)])),
  };
});

/** The holder with the longest name that the text starts with. */
function holderNamed(design: Design, { text }: TargetMention): string | undefined {
  const { idByName, lengths } = rosterOf(design);
  const lower = text.toLowerCase();
  for (const length of lengths) {
    const id = idByName.get(lower.slice(0, length));
    const splitsWord = id !== undefined && /^[a-z\d_]{2}/.test(lower.slice(length - 1));
    if (id !== undefined && !splitsWord) return id;
  }
  return undefined;
}

function* missingVariables(design: Design, agent: Agent, path: Path): Generator<Finding> {
  for (const name of mentionsOf(agent).variables) {
    if (isDefined(design, name)) continue;
    const lookalike = variableLike(design, name);
    const definable = !lookalike && name !== '__proto__' && !name.includes('.');
    const fix = definable ? ({ code: 'defineVariable', name } as const) : undefined;
    yield { code: 'missingVariable', name, lookalike, path, fix };
  }
}

function* missingTools(design: Design, agent: Agent, path: Path): Generator<Finding> {
  const { tools } = mentionsOf(agent);
  if (tools.length === 0) return;
  const settled = callableBy(design, agent);
  for (const { name, certain } of tools) {
    const exists = findTool(design, name) !== undefined;
    if (settled.has(name) || !(exists || (certain && !isDefined(design, name)))) continue;
    settled.add(name);
    const fix = exists ? ({ code: 'giveTool', name } as const) : undefined;
    yield { code: 'missingTool', name, exists, path, fix };
  }
}

function* missingTargets(design: Design, agent: Agent, path: Path): Generator<Finding> {
  const { targets } = mentionsOf(agent);
  if (targets.length === 0) return;
  const drawn = design.handoffs === 'all' ? [] : handoffsFrom(design, agent.id);
  const settled = new Set([agent.id, ...drawn.map(({ to }) => to)]);
  for (const mention of targets) {
    const { name } = mention;
    const to = holderNamed(design, mention);
    if (settled.has(to ?? name ?? agent.id)) continue;
    settled.add(to ?? name ?? agent.id);
    if (to !== undefined && design.handoffs !== 'all') {
      yield { code: 'missingHandoff', to, path, fix: { code: 'addHandoff', from: agent.id, to } };
    } else if (to !== undefined) {
      if (!findAgent(design, to)) yield { code: 'missingHandoff', to, path };
    } else if (name && !piecesOf(name).some((piece) => rosterOf(design).pieces.has(piece))) {
      yield { code: 'missingAgent', name, path };
    }
  }
}

/** Instructions that count on a variable, a tool or an agent that is not there. */
export function* missingMentions(design: Design): Generator<Finding> {
  for (const [index, agent] of design.agents.entries()) {
    const path = ['agents', index, 'instructions'];
    yield* missingVariables(design, agent, path);
    yield* missingTools(design, agent, path);
    yield* missingTargets(design, agent, path);
  }
}
