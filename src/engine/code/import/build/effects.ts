import type { JsonObject } from '../../../json';
import type { Write } from '../evaluate/machine';
import { entriesOf } from '../evaluate/methods';
import { isWhole } from '../evaluate/texts';
import { plays, spanOf, type Value } from '../evaluate/values';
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
  { writes, otherWrites, returns, thrown }: Probe,
  at: Span,
): JsonObject | undefined {
  const results = returns.filter((each) => plays(each, 'result'));
  const returned = results.flatMap((result) =>
    entriesOf(option(result, 'variables')).map(([name, value]): Write => {
      const isAlways = returns.every(
        (other) => new Map(entriesOf(option(other, 'variables'))).get(name) === value,
      );
      return { path: [name], value, branch: isAlways ? thrown?.at : result.at };
    }),
  );
  for (const where of otherWrites) draft.lose('option', where, subject);
  const set: JsonObject = {};
  for (const { path, value, branch } of [...writes, ...returned]) {
    const name = draft.nameOf(path);
    if (name === '__proto__' || !isWhole(name)) {
      draft.lose('option', at, subject, draft.sample(name, at));
      continue;
    }
    const gaps: Value[] = [];
    const json = draft.sampleJson(value, at, (part) => gaps.push(part));
    if (gaps.length > 0) draft.lose('effect', spanOf(gaps[0], at), subject, name);
    if (branch) draft.lose('conditional', branch, subject);
    // Of a success and a failure, the stand-in is the success.
    if (json || !branch || !Object.hasOwn(set, name)) set[name] = json;
    const isSample = gaps.length > 0 && typeof json === 'string';
    draft.written.push({ name, value, json, isSample, set, at, subject });
  }
  return Object.keys(set).length > 0 ? set : undefined;
}
