import { useEffect, useRef, type RefObject } from 'react';

/** After an edit, scrolls the first thing that it changed in the text into view. */
export function useRevealChange(scroller: RefObject<HTMLElement | null>, pieces: string[]): void {
  const earlier = useRef(pieces);
  useEffect(() => {
    const offset = firstChange(earlier.current, pieces);
    earlier.current = pieces;
    if (scroller.current && offset !== undefined) reveal(scroller.current, offset);
  }, [scroller, pieces]);
}

/** The opening comment and the imports only follow from what changed below them. */
function firstChange(before: string[], after: string[]): number | undefined {
  const known = new Set(before);
  const index = after.findIndex((piece, place) => place > 1 && !known.has(piece));
  const [piece, old = ''] = [after[index], before[index]];
  if (piece === undefined) return undefined;
  let same = 0;
  while (same < piece.length - 1 && piece[same] === old[same]) same++;
  return after.slice(0, index).reduce((length, each) => length + each.length, same);
}

function reveal(scroller: HTMLElement, offset: number): void {
  const texts = document.createTreeWalker(scroller, NodeFilter.SHOW_TEXT);
  let left = offset;
  while (texts.nextNode()) {
    const text = texts.currentNode as Text;
    if (left >= text.length) {
      left -= text.length;
      continue;
    }
    const range = new Range();
    range.setStart(text, left);
    range.setEnd(text, left + 1);
    const { top, bottom } = range.getBoundingClientRect();
    const view = scroller.getBoundingClientRect();
    if (top < view.top || bottom > view.bottom)
      scroller.scrollTop += top - view.top - view.height / 3;
    return;
  }
}
