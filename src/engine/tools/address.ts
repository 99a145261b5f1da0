import { fillTemplate, placeholdersIn } from '../design/template';
import type { JsonObject } from '../json';
import { failed, type Outcome } from './outcome';

const AUTHORITY = /^https?:\/\/[^/\\?#]+/i;

/** The origin of a tool's address. Nothing, unless it is http(s), fixed and without a password. */
export function originOf(address: string): string | undefined {
  const authority = AUTHORITY.exec(address.trim())?.[0];
  if (authority === undefined || /[{}@\s]/.test(authority) || !URL.canParse(authority)) {
    return undefined;
  }
  return new URL(authority).origin;
}

/**
 * Fills a URL's `{{placeholders}}`, each as one piece of a path or a query. A query parameter whose
 * argument is `optional` and absent is left out.
 */
export function fillAddress(
  template: string,
  args: JsonObject,
  optional: string[],
): Outcome<string> {
  const given = Object.fromEntries(Object.entries(args).filter(([, value]) => value !== null));
  const [path, query] = partsOf(fillTemplate(template, given, encode));
  const pairs = query
    .split('&')
    .filter((pair) => !placeholdersIn(pair).some(({ name }) => optional.includes(name)))
    .join('&');
  const address = pairs ? `${path}?${pairs}` : path;

  const [missing] = placeholdersIn(address);
  if (missing) return failed(`The argument "${missing.name}" is missing.`);
  // A server may decode before it resolves, so an encoded slash counts as a slash here.
  if (path.split(/[/\\]|%2f|%5c/i).some((segment) => /^(?:\.|%2e){1,2}(?:%3b|$)/i.test(segment))) {
    return failed('The path of the address may not hold "." or ".." as a step.');
  }
  const [fullPath] = partsOf(fillTemplate(template, given, () => 'x'));
  if (stepsIn(path) < stepsIn(fullPath)) {
    return failed('An argument in the path of the address is empty.');
  }
  return { ok: true, value: address };
}

function encode(text: string): string {
  return encodeURIComponent(text.replace(/\p{Surrogate}/gu, '\uFFFD'));
}

function partsOf(address: string): [path: string, query: string] {
  const [, path = '', query = ''] = /^([^?#]*)\??([^#]*)/.exec(address.trim()) ?? [];
  return [path, query];
}

function stepsIn(path: string): number {
  return path.split('/').filter(Boolean).length;
}
