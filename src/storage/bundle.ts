import * as z from 'zod/mini';
import { readDesign } from '../engine/design/readDesign';
import type { Design } from '../engine/design/schema';
import { refuse, type Problem, type Read } from '../engine/input/problem';
import { readShape } from '../engine/input/readShape';
import { json } from '../engine/input/shapes';
import { within } from '../engine/input/within';
import { isJsonObject, type JsonObject } from '../engine/json';
import type { Log } from '../engine/log/events';
import { readLog } from '../engine/log/readLog';
import { ifShallow } from './ownJson';
import { jsonIn, type Contents, type NoText } from './readFile';

// A bundle holds designs with their conversations: a backup, or a link that is too long to paste.

const BUNDLE_VERSION = 1;

const envelope = z.object({
  batonBundle: z.literal(BUNDLE_VERSION),
  designs: z.array(z.object({ design: json, conversations: z.array(json) })).check(z.minLength(1)),
});

/** A design from outside, with its conversations, the latest first. */
export interface Arrival {
  design: Design;
  logs: Log[];
}

interface Arrivals {
  arrivals: Arrival[];
  /** Why parts were left out. One damaged part must not cost the person all the others. */
  skipped: Problem[];
}

export function bundleOf(designs: { design: unknown; conversations: unknown[] }[]): object {
  return { batonBundle: BUNDLE_VERSION, designs };
}

/** A design file, or a bundle. */
export function readDesigns(contents: Contents): Read<Arrivals> | NoText {
  const file = jsonIn(contents);
  if (!file.ok) return file;
  if (isJsonObject(file.value) && 'batonBundle' in file.value) return readBundle(file.value);
  const design = readDesign(file.value);
  if (!design.ok) return design;
  return { ok: true, value: { arrivals: [{ design: design.value, logs: [] }], skipped: [] } };
}

function readBundle(raw: JsonObject): Read<Arrivals> {
  if (typeof raw.batonBundle === 'number' && raw.batonBundle > BUNDLE_VERSION) {
    return refuse({ code: 'tooNew', version: raw.batonBundle });
  }
  const bundle = readShape(envelope, raw);
  if (!bundle.ok) return { ok: false, problems: bundle.problems.slice(0, 1) };

  const skipped: Problem[] = [];
  const ifSound = <Value>(read: Read<Value>): Value[] => {
    if (!read.ok) skipped.push(...read.problems.slice(0, 1));
    return read.ok ? [read.value] : [];
  };
  const arrivals = bundle.value.designs.flatMap((entry, i) =>
    ifSound(within(['designs', i, 'design'], ifShallow(entry.design, readDesign))).map(
      (design) => ({
        design,
        logs: entry.conversations.flatMap((log, j) =>
          ifSound(within(['designs', i, 'conversations', j], ifShallow(log, readLog))),
        ),
      }),
    ),
  );
  if (arrivals.length === 0) return { ok: false, problems: skipped };
  return { ok: true, value: { arrivals, skipped } };
}
