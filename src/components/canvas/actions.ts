import { findHolder, holdersOf } from '../../engine/design/graph';
import { linksOf, type Link } from '../../engine/design/links';
import type { Design } from '../../engine/design/schema';
import { useDesign } from '../../store/design';
import { inspect, select, spotlight, useView, type Selection } from '../../store/view';
import { holderAt } from './elements';
import { selectedThen, useGesture, type Linking } from './gesture';

export function startRenaming(id: string | undefined): void {
  if (id === undefined || useView.getState().readOnly) return;
  useGesture.setState({ renaming: id });
  spotlight([id]);
}

export function renameSelected(): void {
  startRenaming(useView.getState().selection.holders.at(-1));
}

/**
 * Who a new agent is attached to: the selected holder, or else the entry. Adding selects the new
 * agent, so adding again attaches to the same holder and builds a desk, not a chain.
 */
export function attachmentPoint(design: Design, { holders }: Selection): string {
  const { lastAdded } = useGesture.getState();
  const selected = holders.length === 1 ? holders[0] : undefined;
  const id = selected === lastAdded?.id ? lastAdded?.to : selected;
  return id !== undefined && findHolder(design, id) ? id : design.entry;
}

export function selectAll(): void {
  select({ holders: holdersOf(useDesign.getState().design).map(({ id }) => id) });
}

/** Only handoffs have a page of their own in the inspector. Other links open their owner's. */
export function inspectLink(link: Link): void {
  if (link.kind === 'implied' || link.kind === 'fallback') inspect({});
  else inspect(link.index === undefined ? { holders: [link.from] } : { handoffs: [link.index] });
  const { selection } = useView.getState();
  if (link.kind === 'then') useGesture.setState({ thenEdge: { link, selection } });
}

export function noteFocus({ target }: FocusEvent): void {
  const element = target as HTMLElement;
  // Coming back to the window gives the focus to the same element again.
  if (element === useGesture.getState().focus?.element) return;
  // A right click or a press on a grip also moves the focus, with nothing to show for it.
  const selection = element.matches(':focus-visible') ? useView.getState().selection : undefined;
  useGesture.setState({ focus: { element, id: element.dataset.id, selection } });
}

/** A key is meant for the card or edge that the keyboard has moved on to, unless several are selected. */
export function selectFocused(): void {
  const { focus } = useGesture.getState();
  const { selection } = useView.getState();
  if (focus?.id === undefined || focus.selection !== selection) return;
  if (selection.holders.length + selection.handoffs.length > 1) return;
  if (holderAt(focus.element) !== undefined) return select({ holders: [focus.id] });
  const link = linksOf(useDesign.getState().design).find(({ id }) => id === focus.id);
  if (link) inspectLink(link);
}

export function movingEnd(link: Link, seeks: 'from' | 'to'): Linking {
  return { fixed: seeks === 'to' ? link.from : link.to, seeks, moves: link };
}

/** Waits for a card to be chosen: for the selected edge's end, or for a new edge. */
export function linkSelected(seeks: 'from' | 'to'): void {
  const { selection } = useView.getState();
  const holder = selection.holders.at(-1);
  const [index] = selection.handoffs;
  const link =
    index === undefined
      ? selectedThen(useGesture.getState(), selection)
      : linksOf(useDesign.getState().design)[index];
  if (link) useGesture.setState({ linking: movingEnd(link, link.kind === 'then' ? 'to' : seeks) });
  else if (holder !== undefined) useGesture.setState({ linking: { fixed: holder, seeks } });
}

export function cancelLinking(): void {
  useGesture.setState({ linking: undefined, pointer: undefined });
}
