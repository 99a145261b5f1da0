import { Background, ReactFlow, useReactFlow, type ReactFlowProps } from '@xyflow/react';
import { useState, type KeyboardEvent, type MouseEvent, type ReactElement } from 'react';
import { canvasText } from '../../i18n/canvas';
import { select, showPanel, useView } from '../../store/view';
import { onDemand } from '../ui/onDemand';
import { cancelLinking, inspectLink, startRenaming } from './actions';
import { Card } from './Card';
import type { CardNode } from './cards';
import type { LinkEdge } from './edges';
import { holderAt, isEmptySpace, isTyping } from './elements';
import { useGesture } from './gesture';
import { LinkLine } from './LinkLine';
import { useChanges } from './useChanges';
import type { Scene } from './useScene';
import { MIN_ZOOM } from './viewport';
import { withCommands } from './withCommands';

const LooseLink = onDemand(() => import('./LooseLink'));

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
} satisfies ReactFlowProps<CardNode, LinkEdge>;

function spokenHelp(): ReactFlowProps['ariaLabelConfig'] {
  return {
    'node.a11yDescription.default': canvasText.keyboardHelp.card,
    'node.a11yDescription.keyboardDisabled': canvasText.keyboardHelp.card,
    'node.a11yDescription.ariaLiveMessage': canvasText.keyboardHelp.moved,
    'edge.a11yDescription.default': canvasText.keyboardHelp.edge,
  };
}

export function Flow({ cards, edges, large }: Scene): ReactElement {
  const { screenToFlowPosition, getEdge } = useReactFlow<CardNode, LinkEdge>();
  const readOnly = useView((view) => view.readOnly);
  const linking = useGesture((gesture) => gesture.linking);
  const changes = useChanges(cards);
  const [help] = useState(spokenHelp);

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
      {...changes}
      aria-label={canvasText.canvas}
      ariaLabelConfig={help}
      className={linking && 'linking'}
      edges={edges}
      nodesDraggable={!readOnly}
      onDoubleClick={onDoubleClick}
      onKeyDown={onKeyDown}
    >
      {!large && <Background gap={22} size={1.5} />}
      {linking && <LooseLink fixed={linking.fixed} />}
    </ReactFlow>
  );
}
