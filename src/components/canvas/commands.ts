import { BARE_CARD_HEIGHT, CARD_WIDTH, type Point } from '../../engine/design/boxes';
import { findGroup, findHolder } from '../../engine/design/graph';
import { linkBetween } from '../../engine/design/links';
import { useDesign } from '../../store/design';
import {
  addAgent,
  addHandoff,
  addMember,
  groupSelection,
  reconnectHandoff,
  removeSelection,
  removeThen,
} from '../../store/editing';
import { inspect, select, useView } from '../../store/view';
import { attachmentPoint, cancelLinking, inspectLink, startRenaming } from './actions';
import { selectedThen, useGesture, type Linking } from './gesture';

// All that the canvas can do to the design. Reach it through `withCommands`, which loads it.

export {
  duplicateSelection,
  moveHolders,
  moveMember,
  pasteCards,
  removeSelection,
  renameHolder,
  selectedFragment,
  tidy,
} from '../../store/editing';
export { focusInspector } from '../../store/inspector';

export function addAttachedAgent(): void {
  const { design } = useDesign.getState();
  const to = attachmentPoint(design, useView.getState().selection);
  const id = addAgent(findGroup(design, to) ? { memberOf: to } : { from: to, wayBack: true });
  if (id !== undefined) useGesture.setState({ lastAdded: { id, to } });
  startRenaming(id);
}

export function addAgentAt({ x, y }: Point, from?: string): void {
  const left = from === undefined ? x - CARD_WIDTH / 2 : x;
  const position = { x: Math.round(left), y: Math.round(y - BARE_CARD_HEIGHT / 2) };
  startRenaming(addAgent({ position, from }));
}

export function addGroup(): void {
  startRenaming(groupSelection());
}

export function removeSelected(): void {
  const { selection } = useView.getState();
  const then = selectedThen(useGesture.getState(), selection);
  if (!then) return removeSelection(selection);
  removeThen(then.from);
  select({});
}

export function finishLinking({ fixed, seeks, moves }: Linking, chosen: string): void {
  cancelLinking();
  if (chosen === fixed || !findHolder(useDesign.getState().design, fixed)) return;
  if (seeks === 'member') {
    addMember(fixed, chosen);
    select({ holders: [fixed] });
  } else if (moves?.index === undefined) {
    const [from, to] = seeks === 'to' ? [fixed, chosen] : [chosen, fixed];
    const index = addHandoff(from, to);
    if (index !== undefined) inspect({ handoffs: [index] });
    else if (findGroup(useDesign.getState().design, from))
      inspectLink(linkBetween('then', from, to));
  } else {
    reconnectHandoff(moves.index, seeks, chosen);
    select({ handoffs: [moves.index] });
  }
}
