import type { Design } from '../../design/schema';
import type { Read } from '../../input/problem';
import type { Json } from '../../json';
import { offers } from '../callNames';
import { asksFirstCallOnly, type TestCase } from '../testCase';
import type { Entry, PlacedFault } from './fault';
import { jsonEntries } from './jsonEntries';
import { readCase } from './readCase';
import { tableEntries } from './tableEntries';

/** In one design. */
export const MAX_CASES = 50_000;
const FAULTS_SOUGHT = 100;

interface Cases {
  cases: TestCase[];
  /** The agent that the file turned out to be for, where that is not the entry. */
  start?: string;
  /** Columns and keys that were left out, if there are any. */
  unread?: string[];
}

type CasesRead = ({ ok: true } & Cases) | { ok: false; faults: PlacedFault[] };

/** Reads a whole file of cases or none of it, so that a mended file can simply be imported again. */
export function readCases(
  design: Design,
  { text, json }: { text: string; json: Read<Json> },
): CasesRead {
  if (text.trim() === '') return { ok: false, faults: [{ code: 'noCases' }] };
  const isJson = /^\s*(\{|\[\s*([{\]"/]|$)|\/[/*])/.test(text);
  return readEntries(design, isJson ? jsonEntries(text, json) : tableEntries(text));
}

function readEntries(design: Design, entries: Entry[]): CasesRead {
  if (entries.length === 0) return { ok: false, faults: [{ code: 'noCases' }] };
  if (design.cases.length + entries.length > MAX_CASES)
    return { ok: false, faults: [{ code: 'tooManyCases', limit: MAX_CASES }] };
  const cases: TestCase[] = [];
  const faults: PlacedFault[] = [];
  for (const entry of entries) {
    const read = 'fault' in entry ? entry : readCase(design, entry.value);
    if ('testCase' in read) cases.push(read.testCase);
    else if (faults.push({ ...read.fault, place: entry.place }) === FAULTS_SOUGHT) break;
  }
  if (faults.length > 0) return { ok: false, faults };
  const keys = new Set(entries.flatMap((entry) => ('unread' in entry ? entry.unread : [])));
  const unread = keys.size > 0 ? [...keys] : undefined;
  const start = agentUnderTest(design, cases);
  const started = start === undefined ? cases : cases.map((each) => ({ ...each, agent: start }));
  return { ok: true, cases: started, start, unread };
}

/** A Swarm eval file is for one agent and does not say which. Its functions can tell. */
function agentUnderTest(design: Design, cases: TestCase[]): string | undefined {
  if (!cases.every((each) => asksFirstCallOnly(each) && each.agent === undefined)) return undefined;
  const names = [...new Set(cases.flatMap(({ expect }) => expect.firstCall ?? []))];
  if (names.length === 0 || names.some((name) => offers(design, design.entry, name)))
    return undefined;
  const able = design.agents.filter(({ id }) => names.every((name) => offers(design, id, name)));
  return able.length === 1 ? able[0]?.id : undefined;
}
