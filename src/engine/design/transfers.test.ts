import fc from 'fast-check';
import { expect, it } from 'vitest';
import { designFrom } from '../testing/designs';
import { handoffToolsOf } from './handoffTools';
import type { Design } from './schema';
import { renameTarget } from './transfers';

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
      anId,
      (names, handoffs, renamed) => {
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
        renameTarget(after, before, renamed, names[4]!);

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
    { numRuns: 300 },
  );
});
