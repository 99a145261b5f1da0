import type { SyntaxNode, Tree } from '@lezer/common';

const HOLDS_LINES =
  /^(Body|MatchBody|MatchClause|\w+Definition|(If|For|While|Try|With|Match|Decorated)Statement)$/;
/** What must stand under the start of its statement. */
const CLAUSE = /^(elif|else|except|finally|Decorator|\w+Definition)$/;

interface Line {
  node: SyntaxNode;
  /** Absent if other code comes before the node on its line. */
  margin?: string;
}

/** The offsets of errors that Python refuses and its grammar lets pass. */
export function faultsIn(tree: Tree, text: string): number[] {
  const faults = [strayIndentIn(tree, text)];
  tree.iterate({
    enter(place) {
      if (place.name === 'ArgList') faults.push(lateArgumentIn(place.node, text));
      else if (place.name === 'FormatString') faults.push(loneBraceIn(place.node, text));
      else if (place.name === 'TryStatement' && !isHandled(place.node)) faults.push(place.from);
    },
  });
  return faults.filter((offset) => offset !== undefined);
}

function isHandled(attempt: SyntaxNode): boolean {
  return childrenOf(attempt).some(({ name }) => name === 'except' || name === 'finally');
}

/** An argument without a name after one that has one, as when an `=` is missing. */
function lateArgumentIn(list: SyntaxNode, text: string): number | undefined {
  const nodes = childrenOf(list);
  const named = nodes.findIndex(({ from }) => text[from] === '=');
  const isLate = ({ name }: SyntaxNode, index: number): boolean =>
    index > named &&
    nodes[index - 1]?.name === ',' &&
    !/^(\*+|\))$/.test(name) &&
    nodes[index + 1]?.name !== 'AssignOp';
  return named < 0 ? undefined : nodes.find(isLate)?.from;
}

function loneBraceIn(string: SyntaxNode, text: string): number | undefined {
  let from = string.from;
  for (const hole of [...string.getChildren('FormatReplacement'), { from: string.to, to: 0 }]) {
    const rest = text.slice(from, hole.from).replace(/\\N\{[^}]*\}|\}\}/g, '');
    if (rest.includes('}')) return from;
    from = hole.to;
  }
  return undefined;
}

function childrenOf(parent: SyntaxNode): SyntaxNode[] {
  const nodes: SyntaxNode[] = [];
  for (let node = parent.firstChild; node; node = node.nextSibling)
    if (!node.type.isSkipped) nodes.push(node);
  return nodes;
}

/** The grammar takes a line for part of the nearest block, however far it is indented. */
function strayIndentIn(tree: Tree, text: string): number | undefined {
  const linesIn = (parent: SyntaxNode): Line[] =>
    childrenOf(parent).map((node) => ({ node, margin: marginAt(text, node.from) }));
  const check = (lines: Line[], expected = '', isBlock = true): number | undefined => {
    for (const { node, margin } of lines) {
      const mustAlign = margin !== undefined && (isBlock || CLAUSE.test(node.name));
      if (mustAlign && margin !== expected) return node.from;
      if (!HOLDS_LINES.test(node.name)) continue;
      const inner = linesIn(node);
      const stray = node.name.endsWith('Body')
        ? check(inner, inner.find((line) => line.margin !== undefined)?.margin)
        : check(inner, expected, false);
      if (stray !== undefined) return stray;
    }
    return undefined;
  };
  // Code that was copied out of a function is indented as a whole.
  const top = linesIn(tree.topNode);
  const [least] = top.flatMap(({ margin }) => margin ?? []).toSorted();
  return check(top, least);
}

function marginAt(text: string, offset: number): string | undefined {
  let start = offset;
  while (text[start - 1] === ' ' || text[start - 1] === '\t') start--;
  const startsLine = start === 0 || (text[start - 1] === '\n' && text[start - 2] !== '\\');
  return startsLine ? text.slice(start, offset) : undefined;
}
