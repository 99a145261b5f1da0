import { useEffect, useRef } from 'react';
import { drawnHandoffs, findHolder, holdersOf, nameOf } from '../../engine/design/graph';
import type { Design } from '../../engine/design/schema';
import { canvasText } from '../../i18n/canvas';
import { narrationText } from '../../i18n/editing';
import { announce } from '../../store/announcements';
import { useView, type Selection } from '../../store/view';
import { useDrawnDesign } from './useDrawnDesign';

interface Moment {
  design: Design;
  selection: Selection;
}

/** One or two cards by name, more by their number. */
function listOf(design: Design, ids: string[], handoffs: number): string[] {
  const cards =
    ids.length > 2 ? [narrationText.cards(ids.length)] : ids.map((id) => nameOf(design, id));
  return handoffs > 0 ? [...cards, narrationText.handoffs(handoffs)] : cards;
}

function gained(before: Design, after: Design): string[] {
  const ids = holdersOf(after).flatMap(({ id }) => (findHolder(before, id) ? [] : id));
  return listOf(after, ids, drawnHandoffs(after).length - drawnHandoffs(before).length);
}

function selected({ design, selection: { holders, handoffs } }: Moment): string[] {
  const edge = holders.length + handoffs.length === 1 && drawnHandoffs(design)[handoffs[0] ?? -1];
  if (!edge) return listOf(design, holders, handoffs.length);
  return [canvasText.link.handoff(nameOf(design, edge.from), nameOf(design, edge.to))];
}

function newsOf(before: Moment, now: Moment): string {
  const lists = [
    ['added', gained(before.design, now.design)],
    ['removed', gained(now.design, before.design)],
    ['selected', now.selection === before.selection ? [] : selected(now)],
  ] as const;
  return lists
    .flatMap(([what, items]) => (items.length > 0 ? narrationText[what](items) : []))
    .join(' ');
}

/** Tells a screen reader what has come, gone or been selected, whichever way that was done. */
export default function Narrator(): null {
  const design = useDrawnDesign();
  const selection = useView((view) => view.selection);
  const told = useRef({ design, selection });
  useEffect(() => {
    const news = newsOf(told.current, { design, selection });
    told.current = { design, selection };
    if (news) announce(news);
  }, [design, selection]);
  return null;
}
