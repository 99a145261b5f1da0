import {
  constant,
  named,
  unknownExpr,
  type Clause,
  type Expr,
  type Item,
  type Parameter,
  type Span,
} from './ast';
import { unescape } from './escapes';
import { following, split, splitWithGaps, type Node } from './tree';

const SPREADS: Record<string, Item['spread']> = { '*': 'list', '**': 'record' };

export function lowerExpr(node: Node | undefined, around: Span): Expr {
  if (!node) return unknownExpr(around);
  const { at, children } = node;
  const part = (index: number): Expr => lowerExpr(children.at(index), at);
  if (isLogic(node)) return lowerLogic(wordsOf(node), at);
  switch (node.type) {
    case 'VariableName':
      return named(node.text, at);
    case 'Number':
      return constant(Number(node.text.replaceAll('_', '')), at);
    case 'Boolean':
      return constant(node.text === 'True', at);
    case 'None':
      return constant(null, at);
    case 'String':
    case 'FormatString':
      return lowerString(node);
    case 'ContinuedString':
      return { kind: 'text', parts: children.map(lowerString), at };
    case 'ParenthesizedExpression':
    case 'AwaitExpression':
      return part(1);
    case 'ArrayExpression':
    case 'TupleExpression':
    case 'SetExpression':
      return { kind: 'list', items: node.entries.map((entry) => lowerItem(entry, at)), at };
    case 'DictionaryExpression':
      return { kind: 'record', items: node.entries.map((entry) => lowerItem(entry, at)), at };
    case 'ComprehensionExpression':
    case 'ArrayComprehensionExpression':
    case 'SetComprehensionExpression':
    case 'DictionaryComprehensionExpression':
      return lowerComprehension(node);
    case 'CallExpression':
      return { kind: 'call', callee: part(0), args: lowerArguments(node.child('ArgList')), at };
    case 'MemberExpression':
      return lowerMember(node);
    case 'BinaryExpression':
      return lowerBinary(node);
    case 'UnaryExpression':
      return {
        kind: 'binary',
        operator: node.text.charAt(0),
        left: constant(0, at),
        right: part(1),
        at,
      };
    case 'ConditionalExpression':
      return { kind: 'choice', then: part(0), test: part(2), otherwise: part(4), at };
    case 'NamedExpression':
      return { kind: 'assign', target: part(0), value: part(2), at };
    case 'LambdaExpression': {
      const parameters = lowerParameters(split(node.child('ParamList')?.children ?? [], ','), at);
      const body = [{ kind: 'return' as const, value: part(-1) }];
      return { kind: 'function', name: '', parameters, body: () => body, at };
    }
    default:
      return unknownExpr(at);
  }
}

/** `a` alone, or `a, b` as a list. */
export function lowerSeries(nodes: Node[], around: Span): Expr {
  if (nodes.length === 1) return lowerExpr(nodes[0], around);
  const items = split(nodes, ',').map((entry) => lowerItem(entry, around));
  return { kind: 'list', items, at: around };
}

export function lowerArguments(list: Node | undefined): Item[] {
  if (!list) return [];
  if (list.child('for')) return [{ value: lowerComprehension(list) }];
  return list.entries.map((entry) => lowerItem(entry, list.at));
}

export function lowerParameters(entries: Node[][], around: Span): Parameter[] {
  return entries.flatMap((nodes) => {
    const name = nodes.find(({ type }) => type === 'VariableName');
    const type = nodes.find((node) => node.type === 'TypeDef')?.children.at(-1);
    const fallback = following(nodes, 'AssignOp');
    if (!name) return [];
    return {
      target: named(name.text, name.at),
      type: type && lowerExpr(type, around),
      fallback: fallback && lowerExpr(fallback, around),
      rest: SPREADS[nodes[0]?.type ?? ''],
    };
  });
}

function lowerItem(nodes: Node[], around: Span): Item {
  const [first, second] = nodes;
  const value = lowerExpr(nodes.at(-1), around);
  if (second?.type === ':') return { key: lowerExpr(first, around), value };
  if (first && second?.text === '=') return { key: constant(first.text, first.at), value };
  return { value, spread: SPREADS[first?.type ?? ''] };
}

function lowerComprehension({ children, at }: Node): Expr {
  const runs: Node[][] = [[]];
  for (const node of children.slice(1, -1)) {
    if (node.type === 'for' || node.type === 'if') runs.push([]);
    if (node.type !== 'async') runs.at(-1)?.push(node);
  }
  const clauses = runs.slice(1).map(([keyword, ...rest]): Clause => {
    const last = lowerExpr(rest.at(-1), at);
    if (keyword?.type === 'if') return { test: last };
    return { target: lowerSeries(rest.slice(0, -2), at), over: last };
  });
  return { kind: 'comprehension', item: lowerItem(runs[0] ?? [], at), clauses, at };
}

function lowerMember(node: Node): Expr {
  const { at, children } = node;
  const object = lowerExpr(children[0], at);
  const subscript = node.child('Subscript');
  const slice = subscript?.child('Slice');
  if (slice) return lowerSlice(object, slice, at);
  const key = subscript
    ? lowerSeries(subscript.children.slice(1, -1), at)
    : constant(children.at(-1)?.text, at);
  return { kind: 'member', object, key, indexed: subscript !== undefined, at };
}

/** `list[a:b:c]` is `list.slice(a, b, c)`. */
function lowerSlice(object: Expr, { children }: Node, at: Span): Expr {
  const args = splitWithGaps(children, ':').map((bound) => ({
    value: bound.length > 0 ? lowerExpr(bound.at(-1), at) : constant(null, at),
  }));
  const callee: Expr = { kind: 'member', object, key: constant('slice', at), indexed: false, at };
  return { kind: 'call', callee, args, at };
}

function isLogic({ type, children: [first, second] }: Node): boolean {
  if (type === 'UnaryExpression') return first?.type === 'not';
  return type === 'BinaryExpression' && (second?.type === 'and' || second?.type === 'or');
}

function wordsOf(node: Node): Node[] {
  return isLogic(node) ? node.children.flatMap(wordsOf) : [node];
}

/** The grammar reads `not a or b` as `not (a or b)`, so the words are grouped anew. */
function lowerLogic(words: Node[], around: Span): Expr {
  const at = {
    ...around,
    from: words[0]?.at.from ?? around.from,
    to: words.at(-1)?.at.to ?? around.to,
  };
  for (const operator of ['or', 'and']) {
    const index = words.findLastIndex(({ type }) => type === operator);
    if (index < 0) continue;
    const [left, right] = [
      lowerLogic(words.slice(0, index), at),
      lowerLogic(words.slice(index + 1), at),
    ];
    return { kind: 'binary', operator, left, right, at };
  }
  if (words[0]?.type !== 'not') return lowerExpr(words[0], at);
  return { kind: 'not', operand: lowerLogic(words.slice(1), at), at };
}

function lowerBinary({ children, at }: Node): Expr {
  const words = children.slice(1, -1).map(({ text }) => text);
  const sign = words.find((word) => word !== 'not') ?? '';
  const [left, right] = [lowerExpr(children[0], at), lowerExpr(children.at(-1), at)];
  const binary: Expr = { kind: 'binary', operator: sign === 'is' ? '==' : sign, left, right, at };
  return words.includes('not') ? { kind: 'not', operand: binary, at } : binary;
}

function lowerString(node: Node): Expr {
  const { at } = node;
  const [opening = '', prefix = '', quote = ''] = /^(\w*)("""|'''|"|')/.exec(node.text) ?? [];
  const decode = (from: number, to: number): Expr => {
    const typed = at.file.text.slice(from, to);
    const plain = node.type === 'FormatString' ? typed.replace(/([{}])\1/g, '$1') : typed;
    return constant(/r/i.test(prefix) ? plain : unescape(plain, 'python'), at);
  };
  const parts: Expr[] = [];
  let from = at.from + opening.length;
  for (const hole of node.children.filter(({ type }) => type === 'FormatReplacement')) {
    parts.push(decode(from, hole.at.from), lowerHole(hole));
    from = hole.at.to;
  }
  const last = decode(from, at.to - quote.length);
  return parts.length === 0 ? last : { kind: 'text', parts: [...parts, last], at };
}

/** `{x!r}` and `{x:.2f}` are `repr(x)` and `format(x, ".2f")`. */
function lowerHole(hole: Node): Expr {
  const { at } = hole;
  const value = lowerExpr(hole.children[1], at);
  const form = hole.child('FormatSpec', 'FormatConversion', 'FormatSelfDoc');
  if (!form || form.text === '!s') return value;
  const args = [{ value }, { value: constant(form.text.replace(/^:/, ''), at) }];
  return { kind: 'call', callee: named(form.text === '!r' ? 'repr' : 'format', at), args, at };
}
