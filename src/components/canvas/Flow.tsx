import {
  Background,
  ReactFlow,
  useReactFlow,
  type OnEdgesChange,
  type OnNodesChange,
  type ReactFlowProps,
} from '@xyflow/react';
import {
  useCallback,
  useMemo,
  useRef,
  useState,
  type KeyboardEvent,
  type MouseEvent,
  type ReactElement,
} from 'react';
import type { Point } from '../../engine/design/boxes';
import type { Positions } from '../../engine/design/layout';
import { canvasText } from '../../i18n/canvas';
import { select, showPanel, useView, type Selection } from '../../store/view';
import { cancelLinking, inspectLink, startRenaming } from './actions';
import { Card } from './Card';
import type { CardNode } from './cards';
import type { LinkEdge } from './edges';
import { holderAt, isEmptySpace, isTyping } from './elements';
import { selectedThen, useGesture } from './gesture';
import { LinkLine } from './LinkLine';
import { LooseLink } from './LooseLink';
import type { Scene } from './useScene';
import { MIN_ZOOM } from './viewport';
import { withCommands } from './withCommands';

type Modifiers = Pick<MouseEvent, 'shiftKey' | 'ctrlKey' | 'metaKey'>;

function extendsSelection({ shiftKey, ctrlKey, metaKey }: Modifiers): boolean {
  return shiftKey || ctrlKey || metaKey;
}

function chooseCard(event: Modifiers, { id }: { id: string }): void {
  const { linking } = useGesture.getState();
  if (linking) return withCommands(({ finishLinking }) => finishLinking(linking, id));
  if (!extendsSelection(event)) select({ holders: [id] });
  showPanel('inspector');
}

function chooseEdge(event: Modifiers, { data }: LinkEdge): void {
  cancelLinking();
  if (!extendsSelection(event)) inspectLink(data.link);
}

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

// Every card and edge renders again when one of these changes, so none of them ever does.
const FIXED = {
  nodeTypes: { card: Card },
  edgeTypes: { link: LinkLine },
  minZoom: MIN_ZOOM,
  zoomOnDoubleClick: false,
  nodesConnectable: false,
  elevateEdgesOnSelect: false,
  deleteKeyCode: null,
  panActivationKeyCode: null,
  multiSelectionKeyCode: ['Shift', 'Control', 'Meta'],
  nodeDragThreshold: 3,
  onNodeClick: chooseCard,
  onEdgeClick: chooseEdge,
  onPaneClick: () => {
    cancelLinking();
    select({});
  },
  ariaLabelConfig: {
    'node.a11yDescription.default': canvasText.keyboardHelp.card,
    'node.a11yDescription.keyboardDisabled': canvasText.keyboardHelp.card,
    'node.a11yDescription.ariaLiveMessage': canvasText.keyboardHelp.moved,
    'edge.a11yDescription.default': canvasText.keyboardHelp.edge,
  },
} satisfies ReactFlowProps<CardNode, LinkEdge>;

export function Flow({ cards, edges, large }: Scene): ReactElement {
  const { screenToFlowPosition, getEdge } = useReactFlow<CardNode, LinkEdge>();
  const readOnly = useView((view) => view.readOnly);
  const linking = useGesture((gesture) => gesture.linking);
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

  const onDoubleClick = ({ target, clientX: x, clientY: y }: MouseEvent): void => {
    if (isEmptySpace(target))
      withCommands(({ addAgentAt }) => addAgentAt(screenToFlowPosition({ x, y })));
    else if (!isTyping(target)) startRenaming(holderAt(target));
  };

  const onKeyDown = (event: KeyboardEvent): void => {
    const { id } = (event.target as HTMLElement).dataset;
    if (id === undefined || (event.key !== 'Enter' && event.key !== ' ')) return;
    const edge = holderAt(event.target) === undefined && getEdge(id);
    if (edge) chooseEdge(event, edge);
    else chooseCard(event, { id });
  };

  return (
    <ReactFlow<CardNode, LinkEdge>
      {...FIXED}
      {...sweep}
      aria-label={canvasText.canvas}
      className={linking && 'linking'}
      nodes={nodes}
      edges={edges}
      nodesDraggable={!readOnly}
      onNodesChange={onNodesChange}
      onEdgesChange={onEdgesChange}
      onDoubleClick={onDoubleClick}
      onKeyDown={onKeyDown}
    >
      {!large && <Background gap={22} size={1.5} />}
      {linking && <LooseLink fixed={linking.fixed} />}
    </ReactFlow>
  );
}
