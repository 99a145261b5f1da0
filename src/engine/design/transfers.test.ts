import fc from 'fast-check';
import { expect, it } from 'vitest';
import { designFrom } from '../testing/designs';
import { withHandoff, withHandoffMoved } from './edits';
import { handoffToolsOf } from './handoffTools';
import { without } from './removal';
import type { Design } from './schema';
import { renameTarget, renameTransfer, withTransfersKept } from './transfers';

const IDS = ['a', 'b', 'c', 'd'];
// Several of these give the same tool name, or one that a numbered copy has.
const NAMES = ['Sales', 'sales', 'Sales 2', 'Billing', '销售 Agent', '退款 Agent'];
const anId = fc.constantFrom(...IDS);
const anEdge = fc.record({
  from: anId,
  to: anId,
  toolName: fc.constantFrom(undefined, undefined, 'transfer_to_sales'),
});

function edgesOf(design: Design) {
  return design.agents.flatMap((agent) =>
    [...handoffToolsOf(design, agent).edges.keys()].map((tool) => ({ from: agent.id, tool })),
  );
}

it('leaves every case and tool choice with the edge that it meant', () => {
  fc.assert(
    fc.property(
      fc.shuffledSubarray(NAMES, { minLength: 5 }),
      fc.oneof(fc.constant('all' as const), fc.array(anEdge, { maxLength: 8 })),
      fc.oneof(anId, fc.nat(7)),
      fc.constantFrom(undefined, 'to bank', 'transfer_to_sales', 'transfer_to_sales_2'),
      (names, handoffs, renamed, toolName) => {
        const agents = IDS.map((id, place) => ({ id, name: names[place] }));
        const was = edgesOf(designFrom({ agents, handoffs }));
        const firstOf = (edges: typeof was, id: string) =>
          edges.find(({ from }) => from === id)?.tool;
        const before = designFrom({
          agents: agents.map((one) => ({ ...one, settings: { toolChoice: firstOf(was, one.id) } })),
          handoffs,
          cases: was.map(({ from, tool }) => ({
            agent: from,
            deny: [tool],
            expect: { firstCall: tool, calls: [tool], neverCalls: [tool] },
          })),
        });
        const after = structuredClone(before);
        if (typeof renamed === 'string') renameTarget(after, before, renamed, names[4]!);
        else renameTransfer(after, before, renamed, toolName);

        const is = edgesOf(after);
        for (const { id, settings } of after.agents)
          expect(settings?.toolChoice).toBe(firstOf(is, id));
        for (const [edge, { deny, expect: wanted }] of after.cases.entries()) {
          const { tool } = is[edge]!;
          expect([wanted.firstCall, wanted.calls]).toEqual([tool, [tool]]);
          const namesakes = is.filter((_, other) => was[other]!.tool === was[edge]!.tool);
          for (const forbidden of [deny, wanted.neverCalls])
            expect(new Set(forbidden)).toEqual(new Set(namesakes.map((one) => one.tool)));
        }
      },
    ),
    { numRuns: 600 },
  );
});

it('keeps the name of every edge when another is added, moved or deleted', () => {
  const namesIn = (design: Design) =>
    new Map(
      design.agents.flatMap((agent) =>
        [...handoffToolsOf(design, agent).edges].map(([name, { when }]) => [when, name]),
      ),
    );
  fc.assert(
    fc.property(
      fc.shuffledSubarray(NAMES, { minLength: 4 }),
      fc.array(anEdge, { minLength: 1, maxLength: 12 }),
      fc.nat(),
      anEdge,
      (names, edges, pick, { from, to }) => {
        const index = pick % edges.length;
        // A name that someone chose displaces a derived one, wherever its edge goes.
        edges = edges.with(index, { ...edges[index]!, toolName: undefined });
        const before = designFrom({
          agents: IDS.map((id, place) => ({ id, name: names[place] })),
          handoffs: edges.map((edge, place) => ({ ...edge, when: String(place) })),
          cases: [{ expect: { firstCall: 'transfer_to_sales' } }],
        });
        const was = namesIn(before);
        for (const after of [
          withHandoff(before, from, to),
          withHandoffMoved(before, index, 'from', from),
          withHandoffMoved(before, index, 'to', to),
          without(before, { holders: [], handoffs: [index] }),
          without(before, { holders: ['d'], handoffs: [] }),
        ]) {
          for (const [when, name] of namesIn(withTransfersKept(before, after)))
            if (when && when !== String(index)) expect(name).toBe(was.get(when));
        }
      },
    ),
    { numRuns: 600 },
  );
});

it('writes no name down where nothing refers to one', () => {
  const before = designFrom({
    agents: [{ id: 'a' }, { id: 'b', name: 'Sales' }, { id: 'c', name: 'sales' }],
    handoffs: [
      { from: 'a', to: 'b' },
      { from: 'a', to: 'c' },
    ],
  });
  const after = withTransfersKept(before, without(before, { holders: ['b'], handoffs: [] }));
  expect(after.handoffs).toEqual([{ from: 'a', to: 'c' }]);
});
