import type { Parser, SyntaxNode, Tree } from '@lezer/common';
import type { CodeFile, Span, Statement } from './ast';

/** A node of the parser's tree, with what lowering needs of it. */
export class Node {
  readonly type: string;
  readonly at: Span;
  readonly #node: SyntaxNode;
  #children?: Node[];

  constructor(node: SyntaxNode, file: CodeFile) {
    this.#node = node;
    this.type = node.name;
    this.at = { file, from: node.from, to: node.to };
  }

  get text(): string {
    return this.at.file.text.slice(this.at.from, this.at.to);
  }

  /** Without comments. */
  get children(): Node[] {
    if (this.#children) return this.#children;
    this.#children = [];
    for (let child = this.#node.firstChild; child; child = child.nextSibling) {
      if (!child.type.isSkipped) this.#children.push(new Node(child, this.at.file));
    }
    return this.#children;
  }

  /** What stands between the brackets, split at the commas. */
  get entries(): Node[][] {
    return split(this.children.slice(1, -1), ',');
  }

  child(...types: string[]): Node | undefined {
    return this.children.find(({ type }) => types.includes(type));
  }

  after(type: string): Node | undefined {
    return following(this.children, type);
  }
}

export function following(nodes: Node[], type: string): Node | undefined {
  const index = nodes.findIndex((node) => node.type === type);
  return index < 0 ? undefined : nodes[index + 1];
}

/** The runs of nodes between separators, without empty ones. */
export function split(nodes: Node[], separator: string): Node[][] {
  return splitWithGaps(nodes, separator).filter((run) => run.length > 0);
}

/** Keeps the empty runs, for where a gap takes up a place. */
export function splitWithGaps(nodes: Node[], separator: string): Node[][] {
  const runs: Node[][] = [[]];
  for (const node of nodes) {
    if (node.type === separator) runs.push([]);
    else runs.at(-1)?.push(node);
  }
  return runs;
}

/** Valid code that a grammar rejects. Group 1 is overwritten with the filler, padded with spaces. */
type Gap = [pattern: RegExp, filler?: string];

export interface Grammar {
  parserFor: (path: string) => Parser;
  /** Rewrites, to the same length, what the grammar would misread. */
  prepare?: (text: string) => string;
  gaps: Gap[];
  /** Nodes that are never read, so that an error inside one does no harm. */
  skipped?: string[];
  /** The offsets of errors that the grammar lets pass. */
  overlooked?: (tree: Tree, text: string) => number[];
  lower: (script: Node) => Statement[];
}

export type Parsed =
  | { ok: true; body: Statement[]; isCodeAt: (offset: number) => boolean }
  | { ok: false; at: Span };

const MOST_MENDS = 6;
const GAP_REACH = 300;
const CLOSED = /^\w*(['"])[^]*\1$/;

export function parse(file: CodeFile, grammar: Grammar): Parsed {
  const { parserFor, prepare, gaps, skipped = [], overlooked, lower } = grammar;
  const parser = parserFor(file.path);
  // Mending keeps every offset, so the tree still describes the file as it was written.
  let text = prepare?.(file.text) ?? file.text;
  for (let round = 0; ; round++) {
    const tree = parser.parse(text);
    const errors = errorsIn(tree, text, skipped);
    const mended = round < MOST_MENDS ? mend(text, errors, gaps) : text;
    if (mended !== text) {
      text = mended;
      continue;
    }
    const [first] = [...errors, ...(overlooked?.(tree, text) ?? [])].toSorted((a, b) => a - b);
    if (first !== undefined) return { ok: false, at: { file, from: first, to: first } };
    const isCodeAt = (offset: number): boolean =>
      tree.resolveInner(offset, 1).name.endsWith('Name');
    return { ok: true, body: lower(new Node(tree.topNode, file)), isCodeAt };
  }
}

/** A skipped node that runs to the end of the file may have swallowed code, so it is looked into. */
function errorsIn(tree: Tree, text: string, skipped: string[]): number[] {
  const errors: number[] = [];
  const cursor = tree.cursor();
  do {
    if (cursor.type.isError) errors.push(cursor.from);
    // Both grammars let a line break end a string that was never closed.
    else if (
      /^(Format)?String$/.test(cursor.name) &&
      !CLOSED.test(text.slice(cursor.from, cursor.to))
    )
      errors.push(cursor.from);
  } while (cursor.next(!skipped.includes(cursor.name) || cursor.to >= tree.length));
  return errors;
}

function mend(text: string, errors: number[], gaps: Gap[]): string {
  let mended = '';
  for (const error of errors) {
    const start = Math.max(mended.length, error - GAP_REACH);
    const gap = gapAt(text.slice(start, error + GAP_REACH), error - start, gaps);
    if (gap) mended += text.slice(mended.length, start + gap.from) + gap.filler;
  }
  return mended + text.slice(mended.length);
}

function gapAt(text: string, error: number, gaps: Gap[]): { from: number; filler: string } | void {
  for (const [pattern, filler = ''] of gaps) {
    for (const match of text.matchAll(pattern)) {
      const [from, to] = match.indices?.[1] ?? [0, 0];
      const touches = match.index <= error && error <= match.index + match[0].length;
      if (touches) return { from, filler: filler.padEnd(to - from) };
    }
  }
}
