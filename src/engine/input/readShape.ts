import type * as z from 'zod/mini';
import { isJsonObject, jsonTypeOf } from '../json';
import { lookalikeOf, type Cause, type Path, type Problem, type Read } from './problem';

type Issue = z.core.$ZodIssue;

/** Parses `raw` with a schema, and says in Baton's terms where and why that failed. */
export function readShape<Value>(schema: z.ZodMiniType<Value>, raw: unknown): Read<Value> {
  const parsed = schema.safeParse(raw);
  if (parsed.success) return { ok: true, value: parsed.data };
  return {
    ok: false,
    problems: parsed.error.issues.flatMap((issue) => problemsOf(issue, [], raw)),
  };
}

function problemsOf(issue: Issue, parentPath: Path, raw: unknown): Problem[] {
  const path = [...parentPath, ...(issue.path as Path)];
  if (issue.code === 'invalid_union' && issue.errors.length > 0) {
    // The branch that got furthest into the value is the one that the writer meant.
    const meant = issue.errors.find((branch) => branch.some((inner) => inner.path.length > 0));
    return (meant ?? issue.errors.at(-1) ?? []).flatMap((inner) => problemsOf(inner, path, raw));
  }
  const found = at(raw, path);
  if (found !== undefined || path.length === 0) return [{ ...causeOf(issue, found), path }];
  const parent = at(raw, path.slice(0, -1));
  const siblings = isJsonObject(parent) ? Object.keys(parent) : [];
  return [{ code: 'missing', lookalike: lookalikeOf(String(path.at(-1)), siblings), path }];
}

function causeOf(issue: Issue, found: unknown): Cause {
  switch (issue.code) {
    case 'invalid_type':
      return { code: 'wrongType', expected: issue.expected, found: jsonTypeOf(found) };
    case 'invalid_value':
      return notOneOf(issue.values, found);
    case 'invalid_union':
      return notOneOf('options' in issue ? (issue.options ?? []) : [], found);
    case 'too_small':
      return issue.origin === 'number'
        ? { code: 'tooSmall', limit: Number(issue.minimum) }
        : { code: 'empty' };
    case 'too_big':
      return {
        code: issue.origin === 'array' ? 'tooMany' : 'tooBig',
        limit: Number(issue.maximum),
      };
    case 'invalid_format':
      return issue.message === 'toolName'
        ? { code: 'badToolName', name: String(found) }
        : { code: 'empty' };
    default:
      return { code: 'invalid' };
  }
}

function notOneOf(values: readonly unknown[], found: unknown): Cause {
  const options = values.filter((value) => value != null).map((value) => JSON.stringify(value));
  return { code: 'notOneOf', options, found: JSON.stringify(found) };
}

function at(root: unknown, path: Path): unknown {
  return path.reduce((value, step) => (value as Record<string, unknown> | null)?.[step], root);
}
