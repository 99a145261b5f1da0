import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { examples } from '../../../examples/gallery';
import { nameOf, toolsOf } from '../../design/graph';
import { handoffSpecs, handoffToolsOf } from '../../design/handoffTools';
import { readDesign } from '../../design/readDesign';
import type { Design } from '../../design/schema';
import { exportCode, TARGETS, type Target } from '../export/exportCode';
import { importCode } from './importCode';

const SDKS = TARGETS.filter((target) => target !== 'mermaid');

/** What has to survive. Ids are not in the code, so agents go by their names. */
function essence(design: Design, target: Target, groups: string[]) {
  // LangChain strips each description before it sends it.
  const sent = (description: string) => (target === 'langgraph' ? description.trim() : description);
  const agents = design.agents
    .filter((agent) => !groups.includes(agent.name))
    .map((agent) => {
      const offer = handoffToolsOf(design, agent);
      const targets = [...offer.edges.values()].map(({ to }) => nameOf(design, to));
      return {
        name: agent.name,
        instructions: agent.instructions,
        tools: toolsOf(design, agent).map((tool) => ({
          name: tool.name,
          description: sent(tool.description),
          parameters: Object.keys(tool.parameters?.properties ?? {}),
          agent: tool.kind === 'agent' ? nameOf(design, tool.agent) : undefined,
        })),
        edges: handoffSpecs(design, offer, () => true).map(({ name, description }, index) => ({
          to: targets[index],
          name,
          description: sent(description),
        })),
      };
    });
  return Object.fromEntries(agents.map((agent) => [agent.name, agent]));
}

async function expectRoundTrip(design: Design, target: Target) {
  const { code, fileName } = exportCode(design, target);
  const imported = await importCode([{ path: fileName, text: code }]);
  if (!imported.ok) throw new Error(JSON.stringify(imported.refusal));
  // No SDK has groups. The code has a stand-in agent for each one that a handoff leads to.
  const groups = design.groups.map((group) => group.name);
  expect(essence(imported.design, target, groups)).toEqual(essence(design, target, groups));
  const { maxTurns, resume, variables } = design;
  expect(imported.design).toMatchObject({ maxTurns, resume, variables });
  return imported;
}

const PIECES = [
  ['"', "'", '"""', "'''", '`', '\\', '\\n', '\n', '\r\n', '\t', ' ', '  ', '\u2028', '\0'],
  ['{', '}', '{x}', '{{', '}}', '{{user}}', '{{user|guest}}', '${x}', '%s', '#', '//', '*/'],
  ['张飞', '退款', 'é', '😀', 'class', 'def', 'return', 'None', 'constructor', 'Agent', 'Args:'],
  ['Help the user.', 'a', 'B', '7', '-', '.'],
].flat();
const text = fc.array(fc.constantFrom(...PIECES), { maxLength: 6 }).map((parts) => parts.join(''));
const name = text.filter((each) => /\S/.test(each));
const word = fc.constantFrom(
  ...'lookup class import function default get-order 2fa constructor run Agent json self'.split(
    ' ',
  ),
);

const tool = fc.record({
  name: word,
  description: text,
  result: text,
  parameters: fc.uniqueArray(word, { maxLength: 3 }).map((keys) => ({
    type: 'object',
    properties: Object.fromEntries(keys.map((key) => [key, { type: 'string' }])),
    required: keys,
  })),
});

const designs = fc
  .record({
    agents: fc.uniqueArray(
      fc.record({ name, description: text, instructions: text, held: fc.nat(7) }),
      { minLength: 1, maxLength: 4, selector: (agent) => agent.name },
    ),
    tools: fc.uniqueArray(tool, { maxLength: 3, selector: (each) => each.name }),
    edges: fc.array(fc.record({ from: fc.nat(3), to: fc.nat(3), when: text }), { maxLength: 6 }),
    maxTurns: fc.integer({ min: 2, max: 30 }),
  })
  .map(({ agents, tools, edges, maxTurns }): Design => {
    const id = (index: number) => `a${index % agents.length}`;
    const handoffs = edges.map(({ from, to, when }) => ({ from: id(from), to: id(to), when }));
    const read = readDesign({
      baton: 1,
      maxTurns,
      variables: { user: 'Ada' },
      agents: agents.map(({ held, ...agent }, index) => ({
        ...agent,
        id: id(index),
        tools: tools.filter((_, bit) => held & (1 << bit)).map((each) => each.name),
      })),
      tools,
      handoffs: [...new Map(handoffs.map((edge) => [edge.from + edge.to, edge])).values()].filter(
        ({ from, to }) => from !== to,
      ),
    });
    if (!read.ok) throw new Error(JSON.stringify(read.problems));
    return read.value;
  });

describe.each(SDKS)('importing an export for %s', (target) => {
  test('gives back the agents, instructions, tools and edges, whatever the text', async () => {
    const property = fc.asyncProperty(designs, async (design) => {
      await expectRoundTrip(design, target);
    });
    await fc.assert(property, { numRuns: 40 });
  }, 60_000);

  test('lists what its helper code did, one by one', async () => {
    const output = { type: 'object', properties: { topic: { type: 'string' } } };
    const read = readDesign({
      baton: 1,
      fallback: 'desk',
      resume: 'entry',
      variables: { known: false },
      agents: [{ id: 'front', output }, { id: 'desk', tools: ['pay'] }, { id: 'critic' }],
      handoffs: [
        { from: 'front', to: 'desk', maxRepeats: 3 },
        { from: 'desk', to: 'front' },
        { from: 'desk', to: 'board', approve: true },
      ],
      tools: [{ name: 'pay', sensitive: true, approve: true, result: 'Paid' }],
      groups: [{ id: 'board', members: ['critic'] }],
      guardrails: [{ kind: 'keywords', words: ['password'] }],
    });
    if (!read.ok) throw new Error(JSON.stringify(read.problems));
    const { design, report } = await expectRoundTrip(read.value, target);
    const isNative = target.startsWith('agents');
    const lost = report.losses.filter(({ code }) => code.startsWith('lost'));
    expect(lost.map(({ code, subject }) => `${code} ${subject}`)).toEqual([
      'lostFallback desk',
      'lostGroup board',
      'lostRule front',
      'lostRule desk',
      'lostSensitive desk',
      ...(isNative ? [] : ['lostGuard pay']),
      'lostGuardrail ',
    ]);
    expect(design.agents[0]?.output).toEqual(isNative ? output : undefined);
  });

  test.runIf(target.startsWith('agents'))('gives back what a handoff requires', async () => {
    const requires = ['cart', 'user.known', 'a', 'b', 'c', 'd', 'e', 'f', 'g', 'h'];
    const read = readDesign({
      baton: 1,
      variables: { cart: [], user: { known: false }, a: 0, b: '', c: null },
      agents: [{ id: 'front' }, { id: 'desk' }],
      handoffs: [{ from: 'front', to: 'desk', requires }],
    });
    if (!read.ok) throw new Error(JSON.stringify(read.problems));
    const { design, report } = await expectRoundTrip(read.value, target);
    expect(design.handoffs[0]?.requires).toEqual(requires);
    expect(report.losses.filter(({ code }) => /^(cond|empty|change)/.test(code))).toEqual([]);
  });

  test.each(examples)('gives back the example $id', async ({ design }) => {
    const { report } = await expectRoundTrip(design, target);
    // The helper code's own work on handoffs is no option of an agent.
    const details = report.losses.map(({ detail }) => detail);
    expect(
      details.filter((detail) => /^(on_invoke|failure|input_json|strict_json)_/.test(detail)),
    ).toEqual([]);
  });
});
