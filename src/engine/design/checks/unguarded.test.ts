import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readExample } from '../../../examples/readExample';
import { findAgent, handoffsFrom } from '../graph';
import type { Design } from '../schema';
import { sensitiveToolsGained } from '../sensitive';
import { unguardedTools } from './unguarded';

type Loose = Record<string, unknown>;

const PAY = { name: 'pay', sensitive: true };

function findings(file: Loose) {
  const agents = [{ id: 'a' }, { id: 'b' }, { id: 'c', tools: ['pay'] }];
  return [...unguardedTools(readExample({ baton: 1, agents, tools: [PAY], ...file }))];
}

function chain(first: Loose, second: Loose) {
  return [
    { from: 'a', to: 'b', ...first },
    { from: 'b', to: 'c', ...second },
  ];
}

const WAIVED = { approve: false };

test('by default the handoff asks, and so does the fallback', () => {
  expect(findings({ handoffs: chain({}, {}), fallback: 'c' })).toEqual([]);
  expect(findings({ handoffs: 'all' })).toEqual([]);
});

test('a waived approval is reported at its edge, with the path', () => {
  expect(findings({ handoffs: chain({}, WAIVED) })).toMatchObject([
    { tools: ['pay'], trail: ['a', 'b', 'c'], because: 'waived', path: ['handoffs', 1, 'approve'] },
  ]);
});

test('a guard anywhere on the path covers it', () => {
  expect(findings({ handoffs: chain({ approve: true }, WAIVED) })).toEqual([]);
  expect(findings({ handoffs: chain({ requires: ['ok'] }, WAIVED) })).toEqual([]);
  expect(findings({ handoffs: chain({}, WAIVED), tools: [{ ...PAY, approve: true }] })).toEqual([]);
});

test('a requirement that comes for free covers nothing', () => {
  const gated = { ...WAIVED, requires: ['ok'] };
  expect(findings({ handoffs: chain({}, gated), variables: { ok: true } })).toHaveLength(1);
  expect(findings({ handoffs: chain({ set: { ok: true } }, gated) })).toHaveLength(1);
});

test('the fallback needs no edge, but keeps the guard of one that leads to it', () => {
  const handoffs = chain({ approve: true }, WAIVED);
  expect(findings({ handoffs: handoffs.slice(1), fallback: 'b' })).toMatchObject([
    { trail: ['a', 'b', 'c'] },
  ]);
  expect(findings({ handoffs, fallback: 'b' })).toEqual([]);
});

test('nothing asks at the entry, even for a member’s tool', () => {
  const groups = [{ id: 'g', members: ['a', 'c'] }];
  expect(findings({ entry: 'g', groups })).toMatchObject([{ because: 'entry', trail: ['g'] }]);
});

test.each([['all'], [chain({}, {})]])(
  'a tool held behind a guard lets the handoff to it pass unasked',
  (handoffs) => {
    const agents = [{ id: 'a' }, { id: 'b' }, { id: 'c', tools: ['pay'] }].map((agent) => ({
      tools: ['ask_c'],
      ...agent,
    }));
    const tools = [PAY, { name: 'ask_c', kind: 'agent', agent: 'c', approve: true }];
    expect(findings({ agents, tools, handoffs })).toMatchObject([{ because: 'heldIndirectly' }]);
  },
);

test('2^60 paths give one finding for each way in, with a short trail', () => {
  const layers = Array.from({ length: 60 }, (_, layer) => [`l${layer}`, `r${layer}`]);
  const ids = [['a'], ...layers, ['c']];
  const handoffs = ids
    .slice(1)
    .flatMap((layer, i) => layer.flatMap((to) => ids[i]!.map((from) => ({ from, to, ...WAIVED }))));
  const agents = ids.flat().map((id) => ({ id, tools: id === 'c' ? ['pay'] : [] }));
  expect(findings({ agents, handoffs })).toMatchObject(
    ['l59', 'r59'].map((last) => ({
      trail: ['a', undefined, 'l55', 'l56', 'l57', 'l58', last, 'c'],
    })),
  );
});

/** Follows each tool by itself, asking the run's own rule at each edge. */
function waysIn(design: Design, tool: string): string[] {
  const holds = (id: string) => findAgent(design, id)!.tools.includes(tool);
  const ways = holds(design.entry) ? [`${tool} at the entry`] : [];
  const reached = new Set([design.entry]);
  for (const id of reached) {
    for (const edge of handoffsFrom(design, id)) {
      const gains = sensitiveToolsGained(design, id, edge.to).includes(tool);
      if (edge.approve ?? gains) continue;
      reached.add(edge.to);
      if (gains) ways.push(`${tool} at ${design.handoffs.indexOf(edge as never)}`);
    }
  }
  return ways;
}

test('agrees with a search for each tool by itself', () => {
  const ids = 'abcdef'.split('');
  const names = ['x', 'y', 'z'];
  const id = fc.constantFrom(...ids);
  const edge = fc.record({
    from: id,
    to: id,
    approve: fc.constantFrom(undefined, true, false, false),
  });
  const holdings = fc.tuple(...ids.map(() => fc.subarray(names, { maxLength: 2 })));
  fc.assert(
    fc.property(holdings, fc.array(edge, { maxLength: 20, size: 'max' }), (held, handoffs) => {
      const design = readExample({
        baton: 1,
        agents: ids.map((one, index) => ({ id: one, tools: held[index] })),
        tools: names.map((name) => ({ name, sensitive: true })),
        handoffs,
      });
      const reported = [...unguardedTools(design)].flatMap((finding) => {
        if (finding.code !== 'unguarded') return [];
        const place = finding.because === 'entry' ? 'the entry' : finding.path[1];
        return finding.tools.map((tool) => `${tool} at ${place}`);
      });
      expect(reported.toSorted()).toEqual(names.flatMap((name) => waysIn(design, name)).toSorted());
    }),
    { numRuns: 300 },
  );
});
