import type { Problem } from '../../input/problem';

export type Fault =
  | { code: 'noCases' | 'openQuote' | 'notACase' | 'noMessage' | 'noExpectation' }
  | { code: 'noHeader'; found: string[] }
  | { code: 'repeatedColumn' | 'unknownKey' | 'besideExpect'; name: string }
  | { code: 'extraCells'; cells: number; columns: number }
  | { code: 'unknownAgent'; name: string; lookalike?: string }
  | { code: 'ambiguousAgent'; name: string; ids: string[] }
  | { code: 'tooManyCases'; limit: number }
  | { code: 'problem'; problem: Problem };

/** Counted from 1, as a spreadsheet or an editor shows it. */
export interface Place {
  unit: 'row' | 'line' | 'item';
  number: number;
}

export type PlacedFault = Fault & { place?: Place };

/** One row, line or item of a file, before it is read as a case. */
export type Entry =
  | { place: Place; value: unknown; unread: string[] }
  | { place?: Place; fault: Fault };
