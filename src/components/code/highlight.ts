import type { Exported } from '../../engine/code/export/exportCode';

type Token = [text: string, className?: string];

/** Gives nothing for a text that is too long to colour quickly. */
export type Highlighter = (text: string) => Token[] | undefined;

const LONGEST_COLOURED = 40_000;

const PARSERS = {
  python: async () => (await import('@lezer/python')).parser,
  typescript: async () => (await import('@lezer/javascript')).parser.configure({ dialect: 'ts' }),
};

export async function loadHighlighter(
  language: Exported['language'],
): Promise<Highlighter | undefined> {
  if (language === 'mermaid') return undefined;
  const [parser, { highlightCode, tagHighlighter, tags }] = await Promise.all([
    PARSERS[language](),
    import('@lezer/highlight'),
  ]);
  const classes = tagHighlighter([
    { tag: tags.keyword, class: 'text-group' },
    { tag: [tags.string, tags.regexp], class: 'text-ok' },
    { tag: [tags.number, tags.bool, tags.null, tags.escape], class: 'text-warn' },
    {
      tag: [tags.function(tags.variableName), tags.className, tags.typeName],
      class: 'text-accent',
    },
    { tag: tags.comment, class: 'text-muted' },
  ]);
  return (text) => {
    if (text.length > LONGEST_COLOURED) return undefined;
    const tokens: Token[] = [];
    const put = (piece: string, className: string): void =>
      void tokens.push([piece, className || undefined]);
    highlightCode(text, parser.parse(text), classes, put, () => put('\n', ''));
    return tokens;
  };
}
