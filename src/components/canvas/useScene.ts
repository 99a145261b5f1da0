import { useMemo, useState } from 'react';
import { useConversation } from '../../store/conversation';
import { useEdgeMarks } from '../../store/edgeMarks';
import { useView } from '../../store/view';
import { cardsOf, type CardNode } from './cards';
import { edgeBuilder, type LinkEdge } from './edges';
import { selectedThen, useGesture } from './gesture';
import { reuser } from './reuse';
import { useDrawnDesign } from './useDrawnDesign';
import { useSight } from './useSight';

export interface Scene {
  cards: CardNode[];
  edges: LinkEdge[];
  large: boolean;
}

/** Nodes and edges are derived from the stores. Those that did not change keep their identity. */
export function useScene(): Scene {
  const design = useDrawnDesign();
  const trace = useConversation((state) => state.trace);
  const remarks = useEdgeMarks();
  const selection = useView((view) => view.selection);
  const then = useGesture((gesture) => selectedThen(gesture, selection));
  const inSight = useSight();
  const focused = useGesture(({ focus }) => inSight && focus?.id);
  const [reuseCards] = useState(reuser<CardNode>);
  const [edgesOf] = useState(edgeBuilder);

  return useMemo(() => {
    const stage = {
      design,
      trace,
      remarks,
      inSight,
      focused,
      selected: new Set(then ? [] : selection.holders),
    };
    const handoffs = new Set<number | undefined>(selection.handoffs);
    return {
      cards: reuseCards(cardsOf(stage)),
      edges: edgesOf(stage, ({ id, index }) => handoffs.has(index) || id === then?.id),
      large: inSight !== undefined,
    };
  }, [design, trace, remarks, selection, then, inSight, focused, reuseCards, edgesOf]);
}
