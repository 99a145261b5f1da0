import {
  constant,
  named,
  operation,
  unknownExpr,
  type Expr,
  type ExprOf,
  type Item,
  type Parameter,
  type Span,
  type Statement,
} from './ast';
import { unescape } from './escapes';
import { following, split, splitWithGaps, type Node } from './tree';

const OPERATORS: Record<string, string> = { '&&': 'and', '||': 'or', '===': '==', '!==': '!=' };
const NAMES = ['VariableName', 'VariableDefinition', 'this', 'super'];
const PROPERTY_NAMES = ['PropertyDefinition', 'PrivatePropertyDefinition', 'PropertyName'];
const PATTERNS = ['VariableDefinition', 'ObjectPattern', 'ArrayPattern'];

export function stringOf(node: Node | undefined): string {
  return unescape(node?.text.slice(1, -1) ?? '', 'typescript');
}

/** `a.n++` and `--a.n`. A plain name is left as it is, since loops count with those. */
function stepped(target: Expr, sign: string | undefined, at: Span): Expr | undefined {
  if (target.kind !== 'member' || (sign !== '++' && sign !== '--')) return undefined;
  const value: Expr = {
    kind: 'binary',
    operator: sign.charAt(0),
    left: target,
    right: constant(1, at),
    at,
  };
  return { kind: 'assign', target, value, at };
}

function unary(operator: string | undefined, operand: Expr, at: Span): Expr {
  if (operator === '!') return { kind: 'not', operand, at };
  if (operator === '-')
    return { kind: 'binary', operator, left: constant(0, at), right: operand, at };
  if (operator === 'typeof') return operation(operator, [operand], at);
  if (operator === 'delete' && operand.kind === 'member')
    return operation(operator, [operand.object, operand.key], at);
  return stepped(operand, operator, at) ?? unknownExpr(at, [operand]);
}

/** Functions hold statements, so the lowering of those is passed in. */
export class Expressions {
  readonly #block: (block: Node) => Statement[];

  constructor(block: (block: Node) => Statement[]) {
    this.#block = block;
  }

  lower(node: Node | undefined, around: Span): Expr {
    if (!node) return unknownExpr(around);
    const { at, children } = node;
    const part = (index: number): Expr => this.lower(children.at(index), at);
    if (NAMES.includes(node.type)) return named(node.text, at);
    switch (node.type) {
      case 'Number':
        return constant(Number(node.text.replaceAll('_', '')), at);
      case 'BooleanLiteral':
        return constant(node.text === 'true', at);
      case 'null':
        return constant(null, at);
      case 'String':
        return constant(stringOf(node), at);
      case 'RegExp':
        return {
          kind: 'call',
          callee: named('RegExp', at),
          args: [{ value: constant(node.text.slice(1), at) }],
          at,
        };
      case 'TemplateString':
        return this.#template(node);
      case 'TaggedTemplateExpression': {
        const raw = children[0]?.text === 'String.raw';
        const value = this.#template(children[1] ?? node, raw);
        return raw ? value : { kind: 'call', callee: part(0), args: [{ value }], at };
      }
      case 'ParenthesizedExpression':
      case 'AwaitExpression':
        return part(1);
      case 'InstantiationExpression':
        return part(0);
      case 'PostfixExpression':
        return stepped(part(0), children[1]?.text, at) ?? part(0);
      case 'PrefixCast':
        return part(-1);
      case 'ArrayExpression':
      case 'ArrayPattern':
        return { kind: 'list', items: this.#items(node), at };
      case 'ObjectExpression':
      case 'ObjectPattern':
        return {
          kind: 'record',
          items: node.entries.flat().map((each) => this.#property(each)),
          at,
        };
      case 'CallExpression':
      case 'NewExpression': {
        const callee = part(node.type === 'NewExpression' ? 1 : 0);
        return { kind: 'call', callee, args: this.#items(node.child('ArgList')), at };
      }
      case 'DynamicImport':
        return { kind: 'import', module: stringOf(node.child('String')), at };
      case 'MemberExpression': {
        const index = node.after('[');
        const key = index ? this.lower(index, at) : constant(children.at(-1)?.text, at);
        return { kind: 'member', object: part(0), key, indexed: index !== undefined, at };
      }
      case 'BinaryExpression':
      case 'AssignmentExpression':
        return this.#binary(node);
      case 'UnaryExpression':
        return unary(children[0]?.text, part(1), at);
      case 'SequenceExpression':
        return unknownExpr(
          at,
          split(children, ',').map(([each]) => this.lower(each, at)),
        );
      case 'ConditionalExpression':
        return { kind: 'choice', test: part(0), then: part(2), otherwise: part(4), at };
      case 'ArrowFunction':
      case 'FunctionExpression':
      case 'FunctionDeclaration':
        return this.function(node, node.child('VariableDefinition')?.text ?? '');
      default:
        return unknownExpr(at);
    }
  }

  function(node: Node, name: string): ExprOf<'function'> {
    const { at } = node;
    const list = node.child('ParamList');
    const nodes = list?.children.filter(({ type }) => type !== '(' && type !== ')') ?? [];
    const parameters = split(nodes, ',').flatMap((entry) => this.binding(entry) ?? []);
    const last = node.children.at(-1);
    let body: Statement[] | undefined;
    const lowerBody = (): Statement[] =>
      last?.type === 'Block'
        ? this.#block(last)
        : [{ kind: 'return', value: this.lower(last, at) }];
    return { kind: 'function', name, parameters, body: () => (body ??= lowerBody()), at };
  }

  /** `pattern: Type = value`, of a parameter or a variable. */
  binding(nodes: Node[]): Parameter | undefined {
    const pattern = nodes.find(({ type }) => PATTERNS.includes(type));
    if (!pattern) return undefined;
    const fallback = following(nodes, 'Equals');
    return {
      target: this.lower(pattern, pattern.at),
      fallback: fallback && this.lower(fallback, pattern.at),
      rest: nodes[0]?.type === 'Spread' ? 'list' : undefined,
    };
  }

  #items(list: Node | undefined): Item[] {
    if (!list) return [];
    // Not `entries`, since the gap in `[, second]` takes up a place.
    const entries = splitWithGaps(list.children.slice(1, -1), ',');
    if (entries.at(-1)?.length === 0) entries.pop();
    return entries.map((nodes) => {
      const spread = nodes[0]?.type === 'Spread' ? 'list' : undefined;
      return { value: this.#withDefault(nodes, nodes[spread ? 1 : 0], list.at), spread };
    });
  }

  #property(node: Node): Item {
    const { at, children } = node;
    if (node.child('Spread')) return { value: this.lower(children[1], at), spread: 'record' };
    const word =
      node.child(...PROPERTY_NAMES) ??
      children.find((child) => child === children[0] && child.type === 'VariableDefinition');
    const key = word ? constant(word.text, at) : this.lower(node.after('[') ?? children[0], at);
    if (node.child('ParamList')) return { key, value: this.function(node, word?.text ?? '') };
    const value = node.after(':') ?? word;
    if (value?.type === 'PropertyDefinition') return { key, value: named(value.text, at) };
    return { key, value: this.#withDefault(children, value, at) };
  }

  #withDefault(nodes: Node[], node: Node | undefined, at: Span): Expr {
    const target = this.lower(node, at);
    const fallback = following(nodes, 'Equals');
    return fallback ? { kind: 'assign', target, value: this.lower(fallback, at), at } : target;
  }

  #binary({ type, children, at }: Node): Expr {
    const left = this.lower(children[0], at);
    const sign = children[1]?.text ?? '';
    if (sign === 'as' || sign === 'satisfies') return left;
    const right = this.lower(children[2], at);
    const isUpdate = type === 'AssignmentExpression';
    const plain = isUpdate && sign !== '+=' ? sign.slice(0, -1) : sign;
    const binary: Expr = { kind: 'binary', operator: OPERATORS[plain] ?? plain, left, right, at };
    return isUpdate ? { kind: 'assign', target: left, value: plain ? binary : right, at } : binary;
  }

  #template({ at, children }: Node, raw = false): Expr {
    const literal = (from: number, to: number): Expr => {
      const typed = at.file.text.slice(from, to);
      return constant(raw ? typed : unescape(typed, 'typescript'), at);
    };
    const parts: Expr[] = [];
    let from = at.from + 1;
    for (const hole of children.filter(({ type }) => type === 'Interpolation')) {
      parts.push(literal(from, hole.at.from), this.lower(hole.children[1], at));
      from = hole.at.to;
    }
    return { kind: 'text', parts: [...parts, literal(from, at.to - 1)], at };
  }
}
