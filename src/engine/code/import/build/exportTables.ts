import type { Design } from '../../../design/schema';
import { isJsonObject, type Json } from '../../../json';
import { entriesOf } from '../evaluate/methods';
import { isWhole, toJson } from '../evaluate/texts';
import { is, spanOf, type Scope, type Value } from '../evaluate/values';
import type { LossCode } from '../report';
import { countIn, option } from '../sdks/dialect';
import type { CodeFile, Span } from '../syntax/ast';
import type { Draft } from './draft';

const IS_AN_EXPORT = /^.*exported from Baton/;
/** The first statement of the loop over the user's lines. */
const RESTARTS = /^ +for \(?(let )?line .*\n +chat\.holder = ENTRY\b/m;

/** The tables of an export that its helper code reads, and no SDK does. */
const TABLES: [name: string, code: LossCode][] = [
  ['FALLBACK', 'lostFallback'],
  ['GROUPS', 'lostGroup'],
  ['RULES', 'lostRule'],
  ['SENSITIVE', 'lostSensitive'],
  ['TOOL_REQUIRES', 'lostGuard'],
  ['NEEDS_APPROVAL', 'lostGuard'],
  ['GUARDRAILS', 'lostGuardrail'],
  ['SINGLE_HANDOFF', 'option'],
  ['SETTINGS', 'option'],
];

/**
 * Baton's own export does part of its work outside its SDK. This gives the run's settings from
 * there, and reports the rest row by row. Nothing for any other file.
 */
export function readExportTables(draft: Draft, file: CodeFile, { names }: Scope): Partial<Design> {
  if (!IS_AN_EXPORT.test(file.text)) return {};
  reportTables(draft, file, names);
  const maxTurns = countIn(names.get('MAX_TURNS'));
  const gap = (part: Value): Json => (isWhole(part) ? part : null);
  const variables = toJson(names.get('VARIABLES'), gap, draft.m.spend);
  return {
    resume: RESTARTS.test(file.text) ? 'entry' : 'last',
    ...(maxTurns && { maxTurns }),
    ...(isJsonObject(variables) && { variables }),
  };
}

function reportTables(draft: Draft, file: CodeFile, names: Scope['names']): void {
  for (const [name, code] of TABLES) {
    const from = file.text.search(new RegExp(`^(const )?${name}\\b`, 'm'));
    if (from < 0) continue;
    const table: Span = { file, from, to: from };
    for (const [subject, row] of rowsOf(names.get(name))) {
      if (is(row, 'thing')) draft.lose(code, spanOf(row, table), subject);
      else draft.lose(code, table, subject, name);
    }
  }
}

function rowsOf(table: Value): [subject: string, row: Value][] {
  if (is(table, 'thing')) return entriesOf(table);
  const rows = Array.isArray(table) ? table : [table];
  return rows.filter(Boolean).map((row) => {
    const subject = option(row, 'sender') ?? row;
    return [isWhole(subject) ? subject : '', row];
  });
}
