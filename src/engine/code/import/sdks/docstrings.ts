import { dedent } from '../evaluate/texts';

export interface Docstring {
  /** The text before the first section. */
  summary: string;
  parameters: Map<string, string>;
}

interface Style {
  signs: RegExp[];
  /** The first line of any section. */
  section: RegExp;
  /** Groups: the name, and its description with the lines that continue it. */
  parametersIn: (text: string) => Iterable<RegExpMatchArray>;
}

const CONTINUED = String.raw`(?:\n+[ \t]+.*)*`;

function entriesUnder(heading: RegExp, entry: string): Style['parametersIn'] {
  return (text) => dedent(heading.exec(text)?.[1] ?? '').matchAll(new RegExp(entry, 'gm'));
}

// In the Agents SDK's order of preference. It takes Google's when no style shows a sign.
const GOOGLE: Style = {
  signs: [/^(Args|Arguments):/m, /^Returns:/m, /^Raises:/m],
  section:
    /^(?:(?:Args|Arguments|Params|Parameters):|(?<=\n\n)\w[\w -]*:(?: .*)?)[ \t]*\n[ \t]+\S/m,
  parametersIn: entriesUnder(
    /^(?:Args|Arguments|Params|Parameters):[ \t]*((?:\n+[ \t]+.*)+)/im,
    String.raw`^\**([^\s:(]+)[^:\n]*:(.*${CONTINUED})`,
  ),
};

const STYLES: Style[] = [
  {
    signs: [/^:param\s/m, /^:type\s/m, /^:return:/m, /^:rtype:/m],
    section: /^:\w/m,
    parametersIn: (text) =>
      text.matchAll(new RegExp(String.raw`^:param (?:[^:\n]* )?(\S+?):(.*${CONTINUED})`, 'gm')),
  },
  {
    signs: ['Parameters', 'Returns', 'Yields'].map((name) => new RegExp(`^${name} *\\n *---`, 'm')),
    section: /^\w[\w ]*\n *---/m,
    parametersIn: entriesUnder(
      /^Parameters *\n *-+\n([^]*?)(?=^\w[\w ]*\n *---|(?![^]))/m,
      String.raw`^\**([^\s:]+).*(${CONTINUED})`,
    ),
  },
  GOOGLE,
];

/** Takes a cleaned docstring apart in the Google, Sphinx or NumPy style, whichever it looks like. */
export function readDocstring(text: string): Docstring {
  const scores = STYLES.map(({ signs }) => signs.filter((sign) => sign.test(text)).length);
  const best = Math.max(...scores);
  const style = (best > 0 && STYLES[scores.indexOf(best)]) || GOOGLE;
  const entries = [...style.parametersIn(text)].map(([, name = '', description = '']) => {
    // One level of indentation marks a line as continued. Any more is part of the text.
    return [name, description.trim().replace(/\n(?: {1,4}|\t)/g, '\n')] as const;
  });
  const end = text.search(style.section);
  return { summary: (end < 0 ? text : text.slice(0, end)).trimEnd(), parameters: new Map(entries) };
}
