import { parser } from '@lezer/python';
import { named, operation, unknownExpr, type Expr, type Span, type Statement } from './ast';
import { lowerArguments, lowerExpr, lowerParameters, lowerSeries } from './pythonExpressions';
import { faultsIn } from './pythonFaults';
import { following, split, type Grammar, type Node } from './tree';

export const grammar: Grammar = {
  parserFor: () => parser,
  lower: lowerBody,
  overlooked: faultsIn,
  prepare: (text) =>
    text
      // The grammar takes `\{` in an f-string for an escape, where Python opens a field.
      .replaceAll('\\{', ' {')
      // It loses count of brackets after `with (`, at times without an error. `if (` reads alike.
      .replace(/^([ \t]*)(async +)?with(?= *\()/gm, (all, margin: string) =>
        `${margin}if`.padEnd(all.length),
      ),
  gaps: [
    [/\b(yield)(?= *(?:[\n)#]|$))\s*/dg, 'None'],
    [/\b\d+(\.)(?![\w.])\s*/dg],
    [/\bcase\b[^\n]*?\w(\(\))/dg],
    [/\bcase\b[^\n]*?(\[\]|\{\}|(?<!\w)\(\))/dg, '_'],
    [/[\w)\]] +(as) +[\w(]/dg, 'in'],
    [/[[,:] *(\*)(?=\w)/dg],
    [/\blambda\b[^:\n]*?(, *[/*](?=[,:])|,(?= *:))/dg],
  ],
};

function lowerBody(body: Node | undefined): Statement[] {
  return body?.children.flatMap(lowerStatement) ?? [];
}

function lowerStatement(node: Node): Statement[] {
  const { at, children } = node;
  switch (node.type) {
    case 'StatementGroup':
      return lowerBody(node);
    case 'ExpressionStatement':
      return [{ kind: 'do', value: lowerSeries(children, at) }];
    case 'AssignStatement':
      return lowerAssignment(node);
    case 'UpdateStatement': {
      const [left, right] = [lowerExpr(children[0], at), lowerSeries(children.slice(2), at)];
      const value: Expr = { kind: 'binary', operator: children[1]?.text ?? '', left, right, at };
      return [{ kind: 'declare', target: left, value }];
    }
    case 'ReturnStatement':
      return [{ kind: 'return', value: children[1] && lowerSeries(children.slice(1), at) }];
    case 'RaiseStatement':
      return [{ kind: 'throw', at }];
    case 'AssertStatement':
      return [{ kind: 'mayThrow', at }];
    case 'DeleteStatement':
      return children.slice(1).flatMap((target) => lowerDeletion(lowerExpr(target, at), at));
    case 'BreakStatement':
      return [{ kind: 'break' }];
    case 'ContinueStatement':
      return [{ kind: 'continue' }];
    case 'ScopeStatement':
      return [{ kind: 'outer', names: children.slice(1).map(({ text }) => text) }];
    case 'ImportStatement':
      return lowerImport(node);
    case 'FunctionDefinition':
    case 'ClassDefinition':
    case 'DecoratedStatement':
      return [lowerDefinition(node)];
    case 'IfStatement':
      return children[0]?.text === 'if' ? lowerBranches(children) : lowerBody(node.child('Body'));
    case 'MatchStatement':
      return lowerMatch(node);
    case 'WhileStatement':
      return [{ kind: 'while', body: lowerBody(node.child('Body')), at }, ...lowerLoopElse(node)];
    case 'ForStatement': {
      const start = children.findIndex(({ type }) => type === 'for') + 1;
      const end = children.findIndex(({ type }) => type === 'Body');
      const [targets = [], over = []] = split(children.slice(start, end), 'in');
      const body = lowerBody(children[end]);
      return [
        { kind: 'for', target: lowerSeries(targets, at), over: lowerSeries(over, at), body },
        ...lowerLoopElse(node),
      ];
    }
    case 'TryStatement': {
      // The way that succeeds: the handlers are left out.
      const body = ['try', 'else', 'finally'].flatMap((keyword) => lowerBody(node.after(keyword)));
      return node.child('except') ? [{ kind: 'mayThrow', at }, ...body] : body;
    }
    case 'WithStatement':
      return [...lowerResources(node), ...lowerBody(node.child('Body'))];
    default:
      return [];
  }
}

/** It runs unless the loop breaks, which is taken to be in doubt. */
function lowerLoopElse(loop: Node): Statement[] {
  const body = loop.after('else');
  return body
    ? [{ kind: 'if', test: unknownExpr(loop.at), then: lowerBody(body), otherwise: [] }]
    : [];
}

function lowerDeletion(target: Expr, at: Span): Statement[] {
  if (target.kind === 'list') return target.items.flatMap(({ value }) => lowerDeletion(value, at));
  if (target.kind === 'member')
    return [{ kind: 'do', value: operation('del', [target.object, target.key], at) }];
  // `del items[a:b]` is `items[a:b] = []`.
  const value: Expr = { kind: 'list', items: [], at };
  return target.kind === 'call' ? [{ kind: 'declare', target, value }] : [];
}

function lowerAssignment(node: Node): Statement[] {
  const { at } = node;
  const annotation = node.child('TypeDef');
  const type = annotation && lowerExpr(annotation.children.at(-1), at);
  const sides = split(
    node.children.filter((child) => child !== annotation),
    'AssignOp',
  ).map((side) => lowerSeries(side, at));
  let value = sides.length > 1 ? sides.pop() : undefined;
  return sides.map((target) => {
    const statement: Statement = { kind: 'declare', target, value, type };
    value = target;
    return statement;
  });
}

function lowerImport({ children, at }: Node): Statement[] {
  const joined = (nodes: Node[] = []): string => nodes.map(({ text }) => text).join('');
  const keyword = children.findIndex(({ type }) => type === 'import');
  const from = joined(children.slice(1, keyword));
  const names = children.slice(keyword + 1).filter(({ type }) => type !== '(' && type !== ')');
  if (names[0]?.text === '*') return [{ kind: 'importAll', module: from, at }];
  return split(names, ',').map((entry) => {
    const [name = '', alias] = split(entry, 'as').map(joined);
    // `import a.b` binds `a`.
    const bound = alias ?? name.split('.')[0] ?? name;
    const value: Expr = from
      ? { kind: 'import', module: from, name, at }
      : { kind: 'import', module: alias ? name : bound, at };
    return { kind: 'declare', target: named(bound, at), value };
  });
}

function lowerDefinition(outer: Node): Statement {
  const { at } = outer;
  const node = outer.child('FunctionDefinition', 'ClassDefinition') ?? outer;
  const name = node.child('VariableName')?.text ?? '';
  let body: Statement[] | undefined;
  const lowered = (): Statement[] => (body ??= lowerBody(node.child('Body')));
  const parameters = lowerParameters(node.child('ParamList')?.entries ?? [], at);
  const bases = lowerArguments(node.child('ArgList')).flatMap((base) =>
    base.key ? [] : base.value,
  );
  const plain: Expr =
    node.type === 'ClassDefinition'
      ? { kind: 'class', name, bases, body: lowered(), at }
      : { kind: 'function', name, parameters, body: lowered, at };
  const value = outer.children
    .filter(({ type }) => type === 'Decorator')
    .reduceRight<Expr>(
      (subject, each) => ({ kind: 'decorated', decorator: lowerDecorator(each), subject, at }),
      plain,
    );
  return { kind: 'declare', target: named(name, at), value };
}

function lowerDecorator(node: Node): Expr {
  const { at } = node;
  const [first, ...rest] = node.children.filter(({ type }) => type === 'VariableName');
  const callee = rest.reduce<Expr>(
    (object, { text: value }) => ({
      kind: 'member',
      object,
      key: { kind: 'constant', value, at },
      indexed: false,
      at,
    }),
    lowerExpr(first, at),
  );
  const args = node.child('ArgList');
  return args ? { kind: 'call', callee, args: lowerArguments(args), at } : callee;
}

function lowerBranches([keyword, test, body, ...rest]: Node[]): Statement[] {
  if (!keyword || keyword.type === 'else') return lowerBody(test);
  const [then, otherwise] = [lowerBody(body), lowerBranches(rest)];
  return [{ kind: 'if', test: lowerExpr(test, keyword.at), then, otherwise }];
}

/** Any case may be the one that runs. */
function lowerMatch(node: Node): Statement[] {
  const cases = node.child('MatchBody')?.children.filter(({ type }) => type === 'MatchClause');
  const test = unknownExpr(node.children[1]?.at ?? node.at);
  return (cases ?? []).reduceRight<Statement[]>(
    (otherwise, clause) => [{ kind: 'if', test, then: lowerBody(clause.child('Body')), otherwise }],
    [],
  );
}

function lowerResources({ children, at }: Node): Statement[] {
  const nodes = children.filter(({ type }) => !['async', 'with', '(', ')', 'Body'].includes(type));
  return split(nodes, ',').map((entry) => {
    const value = lowerExpr(entry[0], at);
    const name = following(entry, 'as');
    return name ? { kind: 'declare', target: lowerExpr(name, at), value } : { kind: 'do', value };
  });
}
