import { readJson } from '../engine/input/readJson';
import { isJsonObject, type Json } from '../engine/json';
import { MAX_FILE_BYTES } from '../engine/limits';
import { looksLikeAgentCode } from './agentCode';
import { withoutFence } from './readFile';

export type FileKind = 'design' | 'source' | 'cases' | 'messages';

/** Which reader a file is for. What fits no other goes to the design reader, which says why not. */
export async function kindOf(file: File): Promise<FileKind> {
  if (isInFolder(file) || /\.(py|[cm]?[jt]sx?|zip)$/i.test(file.name)) return 'source';
  if (/\.(csv|tsv|jsonl|ndjson)$/i.test(file.name)) return 'cases';
  if (file.size > MAX_FILE_BYTES) return 'design';
  const text = await file.text().catch(() => '');
  if (/^\s*\{/.test(text) && /"baton(Bundle)?"\s*:/.test(text)) return 'design';
  const read = readJson(withoutFence(text));
  const json = read.ok ? read.value : undefined;
  if (json === undefined && !file.name.includes('.') && looksLikeAgentCode(text)) return 'source';
  if (isHistory(isJsonObject(json) ? json.messages : json)) return 'messages';
  const isJsonLines = /^\s*\{.*\}\s*\n\s*\{/.test(text);
  return (Array.isArray(json) && isJsonObject(json[0])) || isJsonLines || /^\s*\[\s*\{/.test(text)
    ? 'cases'
    : 'design';
}

/** A folder is a project, so its data files are not cases. A design in it is still a design. */
function isInFolder({ name }: File): boolean {
  return name.includes('/') && !/\.baton\.json$/i.test(name);
}

function isHistory(list: Json | undefined): boolean {
  return Array.isArray(list) && isJsonObject(list[0]) && 'role' in list[0];
}
