import { useDeferredValue, useEffect } from 'react';
import { edgeKey } from '../../engine/design/graph';
import type { Design } from '../../engine/design/schema';
import type { TestRun } from '../../engine/evals/results';
import { uncoveredEdges } from '../../engine/evals/routes';
import { trafficOf, type Traffic } from '../../engine/evals/statistics';
import { evalsText } from '../../i18n/evals';
import { joined } from '../../i18n/pieces';
import { useDesign } from '../../store/design';
import { showEdgeMarks, useEdgeMarks, type EdgeMark } from '../../store/edgeMarks';
import { useBench } from '../../store/evals';

const text = evalsText.marks;

function markOf({ from, to, crossings, misroutes, missed }: Traffic): EdgeMark {
  const wrongs = joined(
    misroutes > 0 && text.misroutes(misroutes, crossings),
    missed > 0 && text.missed(missed, missed + crossings - misroutes),
  );
  if (wrongs === '') return { from, to, label: text.crossings(crossings), tone: 'traffic' };
  return { from, to, label: wrongs, tone: 'wrong' };
}

function marksOf(design: Design, run: TestRun | undefined): EdgeMark[] {
  // Without cases, a mark on every edge would say nothing.
  const uncovered = design.cases.length === 0 ? [] : uncoveredEdges(design, run);
  const marks = [
    ...uncovered.map(({ from, to }): EdgeMark => ({
      from,
      to,
      label: text.uncovered,
      tone: 'unused',
    })),
    ...(run ? trafficOf(run).map(markOf) : []),
  ];
  return [...new Map(marks.map((mark) => [edgeKey(mark.from, mark.to), mark])).values()];
}

/** While it is mounted, the canvas shows traffic, misroutes and the edges that no case covers. */
export function TrafficMarks(): null {
  const design = useDeferredValue(useDesign((state) => state.design));
  const run = useBench((bench) => (bench.run?.state === 'running' ? undefined : bench.run));
  useEffect(() => {
    const marks = marksOf(design, run);
    // Typing in a case changes no mark, and should not redraw the canvas.
    if (JSON.stringify(marks) !== JSON.stringify(useEdgeMarks.getState())) showEdgeMarks(marks);
  }, [design, run]);
  useEffect(() => () => showEdgeMarks([]), []);
  return null;
}
