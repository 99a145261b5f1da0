import { readDesign } from '../engine/design/readDesign';
import type { Design } from '../engine/design/schema';
import { writeDesign } from '../engine/design/writeDesign';
import type { Problem, Read } from '../engine/input/problem';
import type { Log } from '../engine/log/events';
import { readLog } from '../engine/log/readLog';
import { shareLog } from '../engine/log/shareLog';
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

/** `#d=…`, or `#d=…&c=…`. Nothing if a part is too large to be opened again. */
export async function writeFragment(design: Design, log?: Log): Promise<string | undefined> {
  const [d, c] = await Promise.all([pack(writeDesign(design)), log ? pack(shareLog(log)) : '']);
  if (d === undefined || c === undefined) return undefined;
  return c ? `#d=${d}&c=${c}` : `#d=${d}`;
}

/** Reads a link, or its fragment alone. */
export async function readLink(link: string): Promise<Link> {
  const fields = new URLSearchParams(link.slice(link.indexOf('#') + 1).replaceAll('&amp;', '&'));
  const design = await readPart(fields.get('d') ?? '', readDesign);
  const packedLog = fields.get('c');
  if (!design.ok || packedLog === null) return { design };
  return { design, conversation: await readPart(packedLog, readLog) };
}

async function readPart<Value>(
  field: string,
  read: (raw: unknown) => Read<Value>,
): Promise<Part<Value>> {
  // Mail wraps long lines, and a sentence or an ellipsis may close around a link.
  const json = await unpack(field.replace(/\s/g, '').replace(/[.,;:!?)\]>"'…=]{1,8}$/, ''));
  if (!json.ok) return json;
  const part = read(json.value);
  if (part.ok) return part;
  return { ...part, fault: part.problems[0]?.code === 'tooNew' ? 'tooNew' : 'invalid' };
}
