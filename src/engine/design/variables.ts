import { isJsonObject, valueAt, type JsonObject } from '../json';
import { memoByIdentity } from '../memo';
import type { Design, Handoff, Tool } from './schema';

const ASSIGNMENT =
  /(?:\.([\p{L}\p{N}_$]+)|\[\s*['"`]([^'"`\n]{1,100})['"`]\s*\])\s*(?:[-+*/]?=(?![=>])|(?:\?\?|\|\||&&)=|\+\+|--)/gu;
const OBJECT_KEY = /[{,]\s*['"]?([\p{L}\p{N}_$]+)['"]?\s*(?=[:,}])/gu;

/** Scripts are read and not run, so this errs towards too many names. */
function assignedBy(code: string): string[] {
  const patterns = code.includes('Object.assign') ? [ASSIGNMENT, OBJECT_KEY] : [ASSIGNMENT];
  return patterns.flatMap((pattern) =>
    [...code.matchAll(pattern)].map(([, dotted, quoted]) => dotted ?? quoted ?? ''),
  );
}

const writtenBy = memoByIdentity((writers: (Tool | Handoff)[]) => {
  const names = writers.flatMap((writer) => [
    ...Object.keys(writer.set ?? {}),
    ...('code' in writer && typeof writer.code === 'string' ? assignedBy(writer.code) : []),
  ]);
  return new Set(names);
});

function writtenIn({ tools, handoffs }: Design): Set<string>[] {
  return handoffs === 'all' ? [writtenBy(tools)] : [writtenBy(tools), writtenBy(handoffs)];
}

function namesIn(values: JsonObject, prefix = ''): string[] {
  return Object.entries(values).flatMap(([key, value]) => [
    prefix + key,
    ...(isJsonObject(value) ? namesIn(value, `${prefix}${key}.`) : []),
  ]);
}

/** Every name that has a starting value, or that a tool or a handoff sets. */
export function variableNames(design: Design): string[] {
  const written = writtenIn(design).flatMap((names) => [...names]);
  return [...new Set([...namesIn(design.variables), ...written])];
}

export function isDefined(design: Design, name: string): boolean {
  if (valueAt(design.variables, name) !== undefined) return true;
  const spellings = [name, ...name.split('.')];
  return writtenIn(design).some((names) => spellings.some((spelling) => names.has(spelling)));
}
