import {
  useReactFlow,
  type OnEdgesChange,
  type OnNodesChange,
  type ReactFlowProps,
} from '@xyflow/react';
import { useCallback, useMemo, useRef, useState } from 'react';
import type { Point } from '../../engine/design/boxes';
import type { Positions } from '../../engine/design/layout';
import { select, useView, type Selection } from '../../store/view';
import type { CardNode } from './cards';
import type { LinkEdge } from './edges';
import { selectedThen, useGesture } from './gesture';
import { withCommands } from './withCommands';

function toggled<Item>(items: Item[], changes: [Item, boolean][]): Item[] {
  const chosen = new Set(items);
  for (const [item, selected] of changes) chosen[selected ? 'add' : 'delete'](item);
  return [...chosen];
}

/** A selected `then` only borrows its group's place in the selection. */
function visibleSelection(): Partial<Selection> {
  const { selection } = useView.getState();
  return selectedThen(useGesture.getState(), selection) ? {} : selection;
}

/** Turns the moves and picks that React Flow reports into edits and selections. */
export function useChanges(cards: CardNode[]): ReactFlowProps<CardNode, LinkEdge> {
  const { getEdge } = useReactFlow<CardNode, LinkEdge>();
  // A drag stays out of the design until it ends, so that it is cheap and one undo step.
  const [dragged, setDragged] = useState<Positions>();
  const sweeping = useRef(false);
  const wasDragging = useRef(false);

  const nodes = useMemo(() => {
    if (!dragged) return cards;
    return cards.map((card) => {
      const position = dragged.get(card.id);
      return position ? { ...card, position } : card;
    });
  }, [cards, dragged]);

  const onNodesChange: OnNodesChange<CardNode> = useCallback((changes) => {
    const moved = new Map<string, Point>();
    const picks: [string, boolean][] = [];
    let dragging = false;
    for (const change of changes) {
      if (change.type === 'select') picks.push([change.id, change.selected]);
      if (change.type !== 'position' || !change.position) continue;
      moved.set(change.id, { x: Math.round(change.position.x), y: Math.round(change.position.y) });
      dragging = change.dragging ?? false;
    }
    const selection = visibleSelection();
    if (picks.length > 0)
      select({ ...selection, holders: toggled(selection.holders ?? [], picks) });
    if (moved.size === 0) return;
    // Presses of an arrow key that follow each other are one undo step.
    const mergeKey = wasDragging.current ? undefined : 'nudge';
    wasDragging.current = dragging;
    setDragged(moved);
    if (dragging) return;
    withCommands(({ moveHolders }) => {
      moveHolders(moved, mergeKey);
      setDragged(undefined);
    });
  }, []);

  const onEdgesChange: OnEdgesChange<LinkEdge> = useCallback(
    (changes) => {
      // React Flow would add every edge that touches a card in the swept area.
      if (sweeping.current) return;
      const picks: [number, boolean][] = [];
      for (const change of changes) {
        const index = change.type === 'select' ? getEdge(change.id)?.data.link.index : undefined;
        if (change.type === 'select' && index !== undefined) picks.push([index, change.selected]);
      }
      const selection = visibleSelection();
      if (picks.length > 0)
        select({ ...selection, handoffs: toggled(selection.handoffs ?? [], picks) });
    },
    [getEdge],
  );

  const sweep = useMemo(
    () => ({
      onSelectionStart: () => void (sweeping.current = true),
      onSelectionEnd: () => void (sweeping.current = false),
    }),
    [],
  );

  return { nodes, onNodesChange, onEdgesChange, ...sweep };
}
