import type { JsonObject } from '../../../json';
import type { Write } from '../evaluate/machine';
import { entriesOf } from '../evaluate/methods';
import { isWhole } from '../evaluate/texts';
import { calleeOf, is, plays, spanOf, type Thing, type Value } from '../evaluate/values';
import { option, type Dialect } from '../sdks/dialect';
import type { Span } from '../syntax/ast';
import type { Draft, Probe } from './draft';

/** The agent, or the tool, that is being read. */
export interface Subject {
  draft: Draft;
  dialect: Dialect;
  name: string;
}

/** The variables that a function sets. A value that only a run can know becomes a sample. */
export function variablesSet(
  { draft, name: subject }: Subject,
  { writes, returns }: Probe,
  at: Span,
): JsonObject | undefined {
  const results = returns.filter((each) => plays(each, 'result'));
  const returned = results
    .flatMap((result) => entriesOf(option(result, 'variables')))
    .map(([name, value]): Write => ({ path: [name], value }));
  const set = new Map<string, JsonObject[string]>();
  for (const { path, value, branch } of [...writes, ...returned]) {
    const name = draft.nameOf(path);
    if (name === '__proto__' || !isWhole(name)) {
      draft.lose('option', at, subject, draft.sample(name, at));
      continue;
    }
    draft.written.push({ name, at, subject });
    const gaps: Value[] = [];
    const json = draft.sampleJson(value, at, (part) => gaps.push(part));
    if (gaps.length > 0) draft.lose('effect', spanOf(gaps[0], at), subject, name);
    if (branch) draft.lose('conditional', branch, subject);
    // Of a success and a failure, the stand-in is the success.
    if (json || !set.has(name)) set.set(name, json);
  }
  return set.size > 0 ? Object.fromEntries(set) : undefined;
}

/** What `is_enabled` asks for. `false` when it is never offered. */
export function requirementsOf(subject: Subject, thing: Thing): string[] | false | undefined {
  const { draft, dialect, name } = subject;
  const given = option(thing, 'is_enabled') ?? true;
  const at = spanOf(given, thing.at);
  const test = is(given, 'closure')
    ? draft.probe(given, dialect.contextFor(draft.m, given), at).result
    : given;
  if (test === true) return undefined;
  if (test === false) {
    draft.lose('disabled', thing.at, name);
    return false;
  }
  const names = conjunctsOf(test)?.map((path) => draft.nameOf(path));
  if (!names)
    draft.lose(
      'condition',
      at,
      name,
      is(given, 'closure') ? given.code.name || undefined : undefined,
    );
  for (const each of names ?? []) draft.reads.set(each, draft.reads.get(each) ?? false);
  return names;
}

/** The variables that must all be truthy, if that is all that the test asks. */
function conjunctsOf(test: Value): string[][] | undefined {
  if (is(test, 'variable')) return [test.path];
  if (is(test, 'either')) {
    // A look-up that may find nothing.
    const found = new Map(
      test.options.filter(Boolean).map((each) => [JSON.stringify(conjunctsOf(each)), each]),
    );
    return found.size === 1 ? conjunctsOf([...found.values()][0]) : undefined;
  }
  if (!is(test, 'unknown')) return undefined;
  const [first, second] = test.parts ?? [];
  if (test.key === 'not' && is(first, 'unknown') && first.key === 'in') {
    const [subject, values] = first.parts ?? [];
    const isFalsyList = Array.isArray(values) && values.includes(false) && !values.some(Boolean);
    return isFalsyList ? conjunctsOf(subject) : undefined;
  }
  if (test.key === '==' && second === true) return conjunctsOf(first);
  if (test.key === 'not' && is(first, 'unknown') && first.key === 'not')
    return conjunctsOf(first.parts?.[0]);
  const operands =
    calleeOf(test) === 'all'
      ? test.args?.list[0]
      : /^(and|every)$/.test(test.key ?? '') && test.parts;
  if (!Array.isArray(operands)) return undefined;
  const all = operands.map(conjunctsOf);
  return all.every((each) => each !== undefined) ? all.flat() : undefined;
}
