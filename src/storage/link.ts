import { readDesign } from '../engine/design/readDesign';
import type { Design } from '../engine/design/schema';
import { writeDesign } from '../engine/design/writeDesign';
import type { Problem, Read } from '../engine/input/problem';
import { readJson } from '../engine/input/readJson';
import type { Json } from '../engine/json';
import type { Log } from '../engine/log/events';
import { readLog } from '../engine/log/readLog';
import { shareLog } from '../engine/log/shareLog';
import { ifShallow, readOwnJson } from './ownJson';
import { pack, unpack, type PackingFault } from './packing';

export interface LinkRefusal {
  ok: false;
  fault: PackingFault | 'tooNew' | 'invalid';
  problems?: Problem[];
}

type Part<Value> = { ok: true; value: Value } | LinkRefusal;

export interface Link {
  design: Part<Design>;
  conversation?: Part<Log>;
}

/** Chromium's limit on an address, less room for the page. */
const LONGEST_FRAGMENT = 2 * 1024 * 1024 - 2048;

/** `#d=…`, or `#d=…&c=…`. Nothing if it could not be opened again. */
export async function writeFragment(design: Design, log?: Log): Promise<string | undefined> {
  const file = JSON.stringify(writeDesign(design));
  const d = await pack(file, LONGEST_FRAGMENT);
  // Edits can nest a design deeper than a file may be.
  if (d === undefined || !readJson(file).ok) return undefined;
  if (!log) return `#d=${d}`;
  const c = await pack(JSON.stringify(shareLog(log)), LONGEST_FRAGMENT - d.length);
  return c && `#d=${d}&c=${c}`;
}

/** Reads a link, or its fragment alone. */
export async function readLink(link: string): Promise<Link> {
  const fields = new URLSearchParams(link.slice(link.indexOf('#') + 1).replaceAll('&amp;', '&'));
  const design = await readPart(fields.get('d') ?? '', readJson, readDesign);
  const packedLog = fields.get('c');
  if (!design.ok || packedLog === null) return { design };
  return { design, conversation: await readPart(packedLog, readOwnJson, readLog) };
}

async function readPart<Value>(
  field: string,
  parse: (text: string) => Read<Json>,
  read: (raw: unknown) => Read<Value>,
): Promise<Part<Value>> {
  // Mail wraps long lines, and a sentence or an ellipsis may close around a link.
  const unpacked = await unpack(field.replace(/\s/g, '').replace(/[.,;:!?)\]>"'…=]{1,8}$/, ''));
  if (!unpacked.ok) return unpacked;
  const json = parse(unpacked.text);
  const part = json.ok ? ifShallow(json.value, read) : json;
  if (part.ok) return part;
  const code = part.problems[0]?.code;
  if (code === 'syntax' || code === 'emptyFile') return { ok: false, fault: 'garbled' };
  return { ...part, fault: code === 'tooNew' ? 'tooNew' : 'invalid' };
}
