import type { Problem, Read } from '../../input/problem';
import { readJson } from '../../input/readJson';
import { isJsonObject, type Json } from '../../json';
import { isCaseField } from '../testCase';
import type { Entry, Place } from './fault';
import { unreadAmong } from './fields';

function entryOf(place: Place, value: Json): Entry {
  const keys = isJsonObject(value) ? Object.keys(value) : [];
  return { place, value, unread: unreadAmong(keys).filter((key) => !isCaseField(key)) };
}

/** The items of a JSON list, or the lines of JSON Lines. */
export function jsonEntries(text: string, whole: Read<Json>): Entry[] {
  if (whole.ok) {
    const items = Array.isArray(whole.value) ? whole.value : [whole.value];
    return items.map((value, index) => entryOf({ unit: 'item', number: index + 1 }, value));
  }
  const [problem] = whole.problems as [Problem];
  if (!/^\s*(\/\/.*\s+)*\{/.test(text)) return [{ fault: { code: 'problem', problem } }];

  return text.split(/\r\n?|\n/).flatMap((line, index): Entry[] => {
    if (/^\s*(\/\/|$)/.test(line)) return [];
    const place = { unit: 'line', number: index + 1 } as const;
    const read = readJson(line);
    if (read.ok) return [entryOf(place, read.value)];
    const [problem] = read.problems as [Problem];
    if (problem.code !== 'syntax') return [{ place, fault: { code: 'problem', problem } }];
    return [{ fault: { code: 'problem', problem: { ...problem, line: place.number } } }];
  });
}
