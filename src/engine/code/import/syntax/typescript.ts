import { parser } from '@lezer/javascript';
import {
  constant,
  lastName,
  named,
  operation,
  unknownExpr,
  type Expr,
  type Item,
  type Statement,
} from './ast';
import { split, type Grammar, type Node } from './tree';
import { Expressions, stringOf } from './typescriptExpressions';

const plain = parser.configure({ dialect: 'ts' });
const withMarkup = parser.configure({ dialect: 'ts jsx' });

export const grammar: Grammar = {
  // `<T>x` is a cast in a .ts file and markup in the others.
  parserFor: (path) => (/\.(tsx|[cm]?jsx?)$/.test(path) ? withMarkup : plain),
  lower: lowerBlock,
  // The grammar reads the path as a regular expression, which swallows the code after it.
  prepare: (text) =>
    text.replace(/\btypeof import\((['"])[\w@./-]*\1\)/g, (all) => 'typeof T'.padEnd(all.length)),
  gaps: [
    [/\bcatch *\( *\w+(: *\w+)/dg],
    [/\)(: *(?:asserts +)?\w+ is [^\n]*?)=>/dg],
    [/['"] *((?:with|assert) *\{[^}\n]*\})/dg],
    [/\bexport (type) \*/dg],
    [/[{,]\s*(type) [\w$]+(?: as \w+)?\s*(?=[,}])/dg],
    [/\w(!):/dg],
    [/\basync *(<[^()\n]*>)\([^]*?=>/dg],
    [/(\{\/\*(?:(?!\*\/)[^])*\*\/\})/dg],
    [/<[A-Z][\w.]*(<[^<>\n]*>)/dg],
    [/\(\w+: [^()\n]*\) => \w+( is \w+)/dg],
  ],
  skipped: ['TypeAnnotation', 'TypeAliasDeclaration', 'InterfaceDeclaration', 'TypeArgList'],
};

const expressions = new Expressions(lowerBlock);

function lowerBlock(block: Node): Statement[] {
  const isHoisted = (node: Node): boolean =>
    node.type === 'ImportDeclaration' ||
    (node.type === 'ExportDeclaration' ? node.children : [node]).some(
      ({ type }) => type === 'FunctionDeclaration',
    );
  const { children } = block;
  return [...children.filter(isHoisted), ...children.filter((node) => !isHoisted(node))].flatMap(
    lowerStatement,
  );
}

function lowerStatement(node: Node | undefined): Statement[] {
  if (!node) return [];
  const { at, children } = node;
  const part = (index: number): Expr => expressions.lower(children[index], at);
  switch (node.type) {
    case 'ExpressionStatement':
      return [{ kind: 'do', value: part(0) }];
    case 'VariableDeclaration':
      return split(children, ',').flatMap((nodes) => {
        const binding = expressions.binding(nodes);
        return binding ? { kind: 'declare', target: binding.target, value: binding.fallback } : [];
      });
    case 'FunctionDeclaration':
      return [declare(node, expressions.lower(node, at))];
    case 'ClassDeclaration':
      return [declare(node, lowerClass(node))];
    case 'EnumDeclaration':
      return [declare(node, { kind: 'record', items: lowerEnum(node), at })];
    case 'ImportDeclaration':
      return lowerImport(node);
    case 'ExportDeclaration':
      return lowerExport(node);
    case 'ReturnStatement':
      return [{ kind: 'return', value: /^return\s*;?$/.test(node.text) ? undefined : part(1) }];
    case 'ThrowStatement':
      return [{ kind: 'throw', at }];
    case 'BreakStatement':
      return [{ kind: 'break' }];
    case 'ContinueStatement':
      return [{ kind: 'continue' }];
    case 'Block':
      return [{ kind: 'block', body: lowerBlock(node) }];
    case 'IfStatement': {
      const [then, otherwise] = [lowerStatement(children[2]), lowerStatement(node.after('else'))];
      return [{ kind: 'if', test: part(1), then, otherwise }];
    }
    case 'SwitchStatement':
      return lowerSwitch(node, part(1));
    case 'TryStatement': {
      // The way that succeeds: the handler is left out.
      const body = [node, node.child('FinallyClause')].flatMap((each) =>
        lowerStatement(each?.child('Block')),
      );
      return node.child('CatchClause') ? [{ kind: 'mayThrow', at }, ...body] : body;
    }
    case 'ForStatement':
      return [lowerFor(node)];
    case 'WhileStatement':
    case 'DoStatement':
      return [{ kind: 'while', body: lowerStatement(node.after('do') ?? children.at(-1)), at }];
    case 'LabeledStatement':
      return lowerStatement(children.at(-1));
    default:
      return [];
  }
}

function nameOf(declaration: Node): string {
  return declaration.child('VariableDefinition', 'TypeDefinition')?.text ?? 'default';
}

function declare(declaration: Node, value: Expr): Statement {
  return { kind: 'declare', target: named(nameOf(declaration), declaration.at), value };
}

function lowerFor(node: Node): Statement {
  const { at } = node;
  const body = lowerStatement(node.children.at(-1));
  const header = node.child('ForOfSpec', 'ForInSpec');
  if (!header) return lowerCounting(node.child('ForSpec'), body) ?? { kind: 'while', body, at };
  const [target, over] = [-4, -2].map((index) => expressions.lower(header.children.at(index), at));
  if (!target || !over) return { kind: 'while', body, at };
  const keys = operation('list', [over], at);
  return { kind: 'for', target, over: header.type === 'ForInSpec' ? keys : over, body };
}

/** `for (let i = a; i < b; i++)` goes through `range(a, b)`. */
function lowerCounting(header: Node | undefined, body: Statement[]): Statement | undefined {
  const [, start, test, , step] = header?.children ?? [];
  const counter = start && expressions.binding(start.children);
  if (!counter?.fallback || !test || !step) return undefined;
  const [name, sign, bound] = test.children;
  const isCounting =
    name?.text === lastName(counter.target) &&
    /^<=?$/.test(sign?.text ?? '') &&
    step.text.replace(/\+\+| *\+= *1$/, '') === name?.text;
  if (!isCounting) return undefined;
  const { at } = test;
  const right = constant(sign?.text === '<' ? 0 : 1, at);
  const end: Expr = {
    kind: 'binary',
    operator: '+',
    left: expressions.lower(bound, at),
    right,
    at,
  };
  const args = [{ value: counter.fallback }, { value: end }];
  const over: Expr = { kind: 'call', callee: named('range', at), args, at };
  return { kind: 'for', target: counter.target, over, body };
}

function lowerSwitch(node: Node, left: Expr): Statement[] {
  let otherwise: Statement[] = [];
  let then: Statement[] = [];
  // Backwards, so that a case without a `break` runs on into the next.
  for (const child of node.child('SwitchBody')?.children.toReversed() ?? []) {
    if (child.type === 'DefaultLabel') otherwise = then;
    else if (child.type !== 'CaseLabel') then = [...lowerStatement(child), ...then];
    else {
      const right = expressions.lower(child.children[1], child.at);
      const test: Expr = { kind: 'binary', operator: '==', left, right, at: left.at };
      otherwise = [{ kind: 'if', test, then, otherwise }];
    }
  }
  // A loop of one round, for `break` to leave.
  const once: Expr = { kind: 'list', items: [{ value: constant(0, node.at) }], at: node.at };
  return [{ kind: 'for', target: unknownExpr(node.at), over: once, body: otherwise }];
}

function lowerClass(node: Node): Expr {
  const { at } = node;
  const base = node.after('extends');
  const body = (node.child('ClassBody')?.children ?? []).flatMap((member): Statement[] => {
    const name = member.child('PropertyDefinition', 'PrivatePropertyDefinition')?.text;
    const initial = member.after('Equals');
    if (name === undefined) return [];
    const target = named(name, member.at);
    if (member.type === 'MethodDeclaration')
      return [{ kind: 'declare', target, value: lowerMethod(member, name) }];
    const value = initial && expressions.lower(initial, at);
    // With a type it is a field, which each instance sets for itself.
    return [{ kind: 'declare', target, value, type: member.child('static') ? undefined : target }];
  });
  const bases = base ? [expressions.lower(base, at)] : [];
  return { kind: 'class', name: nameOf(node), bases, body, at };
}

function lowerMethod(node: Node, name: string): Expr {
  const { at } = node;
  const method = expressions.function(node, name);
  if (node.child('get'))
    return { kind: 'decorated', decorator: named('property', at), subject: method, at };
  // `constructor(private brand: string)` also sets a field.
  const fields = (node.child('ParamList')?.entries ?? []).flatMap((nodes): Statement[] => {
    const field = nodes.find(({ type }) => type === 'VariableDefinition')?.text;
    if (!field || !/^(Privacy|readonly)$/.test(nodes[0]?.type ?? '')) return [];
    const [object, key] = [named('this', at), constant(field, at)];
    const target: Expr = { kind: 'member', object, key, indexed: false, at };
    return [{ kind: 'declare', target, value: named(field, at) }];
  });
  return { ...method, body: () => [...fields, ...method.body()] };
}

function lowerEnum(node: Node): Item[] {
  return (node.child('EnumBody')?.entries ?? []).map(([name, , value], index) => ({
    key: constant(name?.text, node.at),
    value: value ? expressions.lower(value, node.at) : constant(index, node.at),
  }));
}

/** `{ a, b as c }`: each name, and what it is called from here on. */
function namesIn(group: Node | undefined): [name: string, alias: string][] {
  return (group?.entries ?? []).map((nodes) => {
    const [name = '', , alias = name] = nodes.flatMap(({ text }) => (text === 'type' ? [] : text));
    return [name, alias];
  });
}

function lowerImport(node: Node): Statement[] {
  const { at } = node;
  const module = stringOf(node.child('String'));
  const whole = node.children.flatMap(({ type, text }, index): [string | undefined, string][] => {
    if (type !== 'VariableDefinition') return [];
    return [[node.children[index - 1]?.type === 'as' ? undefined : 'default', text]];
  });
  return [...whole, ...namesIn(node.child('ImportGroup'))].map(([name, alias]) => ({
    kind: 'declare',
    target: named(alias, at),
    value: { kind: 'import', module, name, at },
  }));
}

function lowerExport(node: Node): Statement[] {
  const { at } = node;
  const from = node.after('from');
  const module = stringOf(from);
  const bind = (alias: string, value: Expr): Statement => ({
    kind: 'declare',
    target: named(alias, at),
    value,
  });
  if (node.child('Star')) {
    const alias = node.after('as')?.text;
    return [
      alias ? bind(alias, { kind: 'import', module, at }) : { kind: 'importAll', module, at },
    ];
  }
  const group = node.child('ExportGroup');
  if (group) {
    return namesIn(group)
      .filter(([name, alias]) => from !== undefined || name !== alias)
      .map(([name, alias]) =>
        bind(alias, from ? { kind: 'import', module, name, at } : named(name, at)),
      );
  }
  const subject = node.after('default');
  if (!subject) return node.children.flatMap(lowerStatement);
  if (!subject.type.endsWith('Declaration'))
    return [bind('default', expressions.lower(subject, at))];
  return [...lowerStatement(subject), bind('default', named(nameOf(subject), at))];
}
