import { isJsonObject, type Json } from '../engine/json';
import { looksLikeAgentCode } from './agentCode';
import type { Contents } from './readFile';

export type FileKind = 'design' | 'source' | 'cases' | 'messages';

const DESIGN_FILE = /\.baton\.json$/i;

/** By name alone. A folder is a project, so all in it counts as source, except a design. */
export function isSource({ name }: File): boolean {
  return /\/|\.(py|[cm]?[jt]sx?|zip)$/i.test(name) && !DESIGN_FILE.test(name);
}

/** Which reader a file is for. What fits no other goes to the design reader, which says why not. */
export function kindOf(name: string, contents: Contents, isBesideSource = false): FileKind {
  if (/\.(csv|tsv|jsonl|ndjson)$/i.test(name)) return 'cases';
  // Beside source code, a README or a package.json is part of the project and no broken design.
  const otherwise = isBesideSource && !DESIGN_FILE.test(name) ? 'source' : 'design';
  if (!contents.ok) return otherwise;

  const { text, json } = contents.value;
  if (!json.ok) {
    if (/^\s*\{/.test(text) && /"baton(Bundle)?"\s*:/.test(text)) return 'design';
    if (!name.includes('.') && looksLikeAgentCode(text)) return 'source';
    // JSON Lines, or a list with a fault in it.
    return /^\s*(\{.*\}\s*\n|\[)\s*\{/.test(text) ? 'cases' : otherwise;
  }
  const { value } = json;
  if (isJsonObject(value) && ('baton' in value || 'batonBundle' in value)) return 'design';
  if (isHistory(historyIn(value))) return 'messages';
  return Array.isArray(value) && isJsonObject(value[0]) ? 'cases' : otherwise;
}

/** A list as it is, or that of a request body. */
export function historyIn(value: Json): Json | undefined {
  return isJsonObject(value) ? (value.messages ?? value.input) : value;
}

/** A history that was trimmed may start with a call or a result. */
function isHistory(list: Json | undefined): boolean {
  if (!Array.isArray(list)) return false;
  const first = list.find((item) => !isJsonObject(item) || 'role' in item || !('type' in item));
  return isJsonObject(first) && 'role' in first;
}
