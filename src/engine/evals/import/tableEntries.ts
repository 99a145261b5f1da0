import Papa from 'papaparse';
import type { Entry } from './fault';
import { fieldsAmong, foldHeading, unreadAmong } from './fields';

const DELIMITERS = [',', '\t', ';', '|'];
/** Titles and notes may stand above the header. */
const ROWS_SEARCHED = 30;

function isHeader(cells: string[]): boolean {
  const fields = fieldsAmong(cells);
  return fields.has('message') && [...fields.keys()].some((key) => !/message|name|start/.test(key));
}

function isBlank(cell: string): boolean {
  return cell.trim() === '';
}

/** The rows of a CSV or TSV file as objects. The delimiter is the one that makes a header appear. */
export function tableEntries(file: string): Entry[] {
  const text = file.replace(/\r\n?/g, '\n');
  const parse = (delimiter: string, preview = 0): Papa.ParseResult<string[]> =>
    Papa.parse<string[]>(text, { delimiter, newline: '\n', preview });
  const delimiter = DELIMITERS.find((each) => parse(each, ROWS_SEARCHED).data.some(isHeader));
  if (!delimiter) {
    const [found = []] = Papa.parse<string[]>(text, { preview: 5, skipEmptyLines: 'greedy' }).data;
    return [{ fault: { code: 'noHeader', found } }];
  }

  let { data: rows, errors } = parse(delimiter);
  if (errors.length > 0 && delimiter === '\t') {
    // Many programs write TSV without quoting, so a quote there can be plain text.
    ({ data: rows, errors } = Papa.parse<string[]>(text, { delimiter, fastMode: true }));
  }
  const [error] = errors;
  if (error) return [{ place: rowAt(error.row ?? 0), fault: { code: 'openQuote' } }];

  const top = rows.findIndex(isHeader);
  const header = rows[top] ?? [];
  const repeated = repeatedHeading(header);
  if (repeated) return [{ place: rowAt(top), fault: { code: 'repeatedColumn', name: repeated } }];
  const columns = [...fieldsAmong(header).values()];
  const unread = unreadAmong(header);
  return rows.flatMap((cells, index): Entry[] => {
    const isRepeat = cells.length === header.length && cells.every((cell, i) => cell === header[i]);
    if (index <= top || isRepeat || cells.every(isBlank)) return [];
    const place = rowAt(index);
    // A stray delimiter has shifted or cut a cell.
    if (!cells.slice(header.length).every(isBlank))
      return [
        { place, fault: { code: 'extraCells', cells: cells.length, columns: header.length } },
      ];
    const value = Object.fromEntries(columns.map((at) => [header[at], cells[at]?.trim()]));
    return [{ place, value, unread }];
  });
}

function rowAt(index: number): { unit: 'row'; number: number } {
  return { unit: 'row', number: index + 1 };
}

function repeatedHeading(header: string[]): string | undefined {
  const folded = header.map(foldHeading);
  const column = [...fieldsAmong(header).values()].find(
    (at) => folded.lastIndexOf(folded[at] ?? '') !== at,
  );
  return column === undefined ? undefined : header[column];
}
