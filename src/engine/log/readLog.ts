import { readDesign } from '../design/readDesign';
import type { Design } from '../design/schema';
import { refuse, type Read } from '../input/problem';
import { readShape } from '../input/readShape';
import { json } from '../input/shapes';
import { within } from '../input/within';
import { isJsonObject } from '../json';
import { checkLog } from './checkLog';
import type { Log } from './events';
import { LOG_VERSION, logFile } from './logFile';

const envelope = logFile(json);

/** The one door for conversations, whether they come from a link, a file or the database. */
export function readLog(raw: unknown): Read<Log> {
  if (isJsonObject(raw) && typeof raw.log === 'number' && raw.log > LOG_VERSION) {
    return refuse({ code: 'tooNew', version: raw.log });
  }
  const file = readShape(envelope, raw);
  if (!file.ok) return { ok: false, problems: file.problems.slice(0, 1) };

  const designs = new Map<string, Design>();
  for (const [hash, rawDesign] of Object.entries(file.value.designs)) {
    const design = within(['designs', hash], readDesign(rawDesign));
    if (!design.ok) return design;
    designs.set(hash, design.value);
  }
  const log = { designs: Object.fromEntries(designs), events: file.value.events };
  const misfit = checkLog(log);
  if (misfit !== undefined) return refuse({ code: 'invalid' }, ['events', misfit]);
  return { ok: true, value: log };
}
