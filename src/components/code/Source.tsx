import { memo, useEffect, useMemo, useRef, useState, type ReactElement } from 'react';
import type { Exported } from '../../engine/code/export/exportCode';
import { codeText } from '../../i18n/code';
import { loadHighlighter, type Highlighter } from './highlight';
import { useRevealChange } from './useRevealChange';

const PIECES_PER_CHUNK = 20;
const LINE_REM = 1.25;

/** All the text is in the page, for search and selection. Only what is seen is coloured and laid out. */
export function Source({ pieces, language }: Pick<Exported, 'pieces' | 'language'>): ReactElement {
  const [highlight, setHighlight] = useState<Highlighter>();
  useEffect(() => {
    // Without its parser the code is still there, in one colour.
    loadHighlighter(language).then(
      (loaded) => setHighlight(() => loaded),
      () => {},
    );
  }, [language]);
  const scroller = useRef<HTMLPreElement>(null);
  useRevealChange(scroller, pieces);

  const chunks = Array.from({ length: Math.ceil(pieces.length / PIECES_PER_CHUNK) }, (_, index) =>
    pieces.slice(index * PIECES_PER_CHUNK, (index + 1) * PIECES_PER_CHUNK).join(''),
  );
  return (
    <pre
      ref={scroller}
      role="region"
      aria-label={codeText.source}
      // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- a keyboard must scroll it
      tabIndex={0}
      className="min-h-0 flex-1 overflow-auto bg-canvas px-4 py-3 font-mono text-xs leading-5 whitespace-pre-wrap wrap-anywhere -outline-offset-2"
    >
      {chunks.map((text, index) => (
        <Chunk key={index} text={text} highlight={highlight} />
      ))}
    </pre>
  );
}

const Chunk = memo(function Chunk({ text, highlight }: { text: string; highlight?: Highlighter }) {
  const element = useRef<HTMLElement>(null);
  const [wasSeen, setWasSeen] = useState(false);
  useEffect(() => {
    const observer = new IntersectionObserver((entries) => {
      if (entries.some(({ isIntersecting }) => isIntersecting)) setWasSeen(true);
    });
    if (element.current) observer.observe(element.current);
    return () => observer.disconnect();
  }, []);

  const tokens = useMemo(
    () => (wasSeen ? highlight?.(text) : undefined),
    [wasSeen, highlight, text],
  );
  return (
    <code
      ref={element}
      className="block [content-visibility:auto]"
      style={{ containIntrinsicBlockSize: `auto ${text.split('\n').length * LINE_REM}rem` }}
    >
      {tokens?.map(([piece, className], index) => (
        <span key={index} className={className}>
          {piece}
        </span>
      )) ?? text}
    </code>
  );
});
