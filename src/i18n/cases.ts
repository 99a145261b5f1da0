import type { Fault, PlacedFault } from '../engine/evals/import/fault';
import { catalog } from './catalog';
import { allOf, counted, formatNumber } from './format';
import { clip, MAX_FILE_SIZE } from './pieces';
import { problemText } from './problems';

const COLUMNS_QUOTED = 6;

function quoted(text: string): string {
  return `"${clip(text)}"`;
}

function columns(names: string[]): string {
  const shown = allOf(names.slice(0, COLUMNS_QUOTED).map(quoted));
  return names.length > COLUMNS_QUOTED ? `${shown}…` : shown;
}

function cause(fault: Fault): string {
  switch (fault.code) {
    case 'noCases':
      return 'the file holds no cases';
    case 'noHeader':
      return `a table of cases needs a header row with the columns "message" and "agent"; found ${columns(fault.found)}`;
    case 'repeatedColumn':
      return `the column ${quoted(fault.name)} appears twice`;
    case 'unknownKey':
      return `"expect" has no key ${quoted(fault.name)}`;
    case 'besideExpect':
      return `${quoted(fault.name)} stands both in "expect" and beside it`;
    case 'openQuote':
      return 'a quote is not closed, or text follows it; inside quotes, write a quote as ""';
    case 'extraCells':
      return `${fault.cells} cells under ${fault.columns} columns; put a text that holds the separator in double quotes`;
    case 'notACase':
      return 'expected an object such as {"message": "…", "agent": "…"}';
    case 'noMessage':
      return 'the message is missing';
    case 'noExpectation':
      return 'the expected agent is missing';
    case 'unknownAgent':
      return `no agent with the id or name ${quoted(fault.name)}${fault.lookalike ? `; did you mean ${quoted(fault.lookalike)}?` : ''}`;
    case 'ambiguousAgent':
      return `${quoted(fault.name)} fits ${allOf(fault.ids.map(quoted))}; give the exact id`;
    case 'tooManyCases':
      return `too many cases: a design holds at most ${formatNumber(fault.limit)}`;
    case 'problem':
      return problemText.placeAndCause(fault.problem);
  }
}

export const casesText = catalog('casesText', {
  fault: ({ place, ...fault }: PlacedFault) =>
    place ? `${place.unit} ${place.number}: ${cause(fault)}` : cause(fault),
  designTooLarge: `with these cases the design would be too large: the limit is ${MAX_FILE_SIZE}`,
  added: (count: number) => `${counted(count, 'case')} added`,
  removed: (count: number) => `${counted(count, 'case')} removed`,
  bringBack: 'Bring back',
  unread: (file: string, names: string[]) => `Left out of ${file}: ${columns(names)}.`,
  startsAt: (file: string, agent: string) =>
    `The cases of ${file} start at ${agent}, the only agent that has their functions.`,
  show: 'Show cases',
  saved: {
    title: 'Saved as a test case',
    expects: (agent: string) => `It expects what happened: an answer from ${agent}.`,
    rescued:
      'This turn needed a rescue, so the case expects only an answer without one. Choose who should give it in the Test tab.',
    already: 'This turn is a test case already',
    noAnswer: 'This turn has no answer, so there is nothing for a case to expect',
  },
});
