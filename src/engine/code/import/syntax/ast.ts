// The one form that Python and TypeScript are both lowered to. It keeps only what can bear on
// agents; the rest becomes `unknown`.

export type Language = 'python' | 'typescript';

export interface SourceFile {
  path: string;
  text: string;
}

export interface CodeFile extends SourceFile {
  language: Language;
}

export interface Span {
  file: CodeFile;
  from: number;
  to: number;
}

export type Primitive = string | number | boolean | null | undefined;

/** An argument, or an entry of a list or a record. `...x` is a `list` or a `record` spread. */
export interface Item {
  key?: Expr;
  value: Expr;
  spread?: 'list' | 'record';
}

export interface Parameter {
  target: Expr;
  type?: Expr;
  fallback?: Expr;
  rest?: 'list' | 'record';
}

export type Clause = { target: Expr; over: Expr } | { test: Expr };

type Form =
  | { kind: 'constant'; value: Primitive }
  | { kind: 'text'; parts: Expr[] }
  | { kind: 'name'; name: string }
  | { kind: 'member'; object: Expr; key: Expr; indexed: boolean }
  | { kind: 'call'; callee: Expr; args: Item[] }
  | { kind: 'decorated'; decorator: Expr; subject: Expr }
  | { kind: 'list' | 'record'; items: Item[] }
  | { kind: 'comprehension'; item: Item; clauses: Clause[] }
  /** The body is lowered on first use, since most are never looked at. */
  | { kind: 'function'; name: string; parameters: Parameter[]; body: () => Statement[] }
  | { kind: 'class'; name: string; bases: Expr[]; body: Statement[] }
  /** `and`, `or`, `??`, `==`, `!=`, `in` and the arithmetic signs. */
  | { kind: 'binary'; operator: string; left: Expr; right: Expr }
  | { kind: 'not'; operand: Expr }
  | { kind: 'choice'; test: Expr; then: Expr; otherwise: Expr }
  /** Inside a pattern, `value` is the default. */
  | { kind: 'assign'; target: Expr; value: Expr }
  | { kind: 'import'; module: string; name?: string }
  | { kind: 'unknown'; parts: Expr[] };

export type Expr = Form & { at: Span };
export type ExprOf<Kind extends Expr['kind']> = Expr & { kind: Kind };

export type Statement =
  | { kind: 'do'; value: Expr }
  | { kind: 'declare'; target: Expr; value?: Expr; type?: Expr }
  | { kind: 'return'; value?: Expr }
  | { kind: 'break' | 'continue' }
  /** `mayThrow` is an `assert`, or the start of a `try` that expects to fail at times. */
  | { kind: 'throw' | 'mayThrow'; at: Span }
  | { kind: 'if'; test: Expr; then: Statement[]; otherwise: Statement[] }
  | { kind: 'for'; target: Expr; over: Expr; body: Statement[] }
  | { kind: 'while'; body: Statement[]; at: Span }
  | { kind: 'block'; body: Statement[] }
  | { kind: 'importAll'; module: string; at: Span }
  /** Python's `global` and `nonlocal`. */
  | { kind: 'outer'; names: string[] };

export function constant(value: Primitive, at: Span): Expr {
  return { kind: 'constant', value, at };
}

export function named(name: string, at: Span): Expr {
  return { kind: 'name', name, at };
}

export function unknownExpr(at: Span, parts: Expr[] = []): Expr {
  return { kind: 'unknown', parts, at };
}

/** Syntax that is read as a call of a built-in function. */
export function operation(name: string, operands: Expr[], at: Span): Expr {
  return { kind: 'call', callee: named(name, at), args: operands.map((value) => ({ value })), at };
}

export function textAt({ file, from, to }: Span): string {
  return file.text.slice(from, to);
}

/** The last name in `a`, `a.b` or `a["b"]`. */
export function lastName(expr: Expr | undefined): string | undefined {
  if (expr?.kind === 'name') return expr.name;
  return expr?.kind === 'member' && expr.key.kind === 'constant' ? `${expr.key.value}` : undefined;
}
