import {
  findGroup,
  findHolder,
  handoffsFrom,
  helpersOf,
  reachableFrom,
} from '../../engine/design/graph';
import { linkBetween, type Link } from '../../engine/design/links';
import type { Design } from '../../engine/design/schema';
import type { Trace } from '../../engine/log/trace';
import type { EdgeMark } from '../../store/edgeMarks';

/** What the latest turn did on one link. */
export interface Mark {
  link: Link;
  tone: 'crossed' | 'warning' | 'loop' | 'working' | 'unused';
  /** Shown in place of crossings. */
  remark?: string;
  /** The places of its crossings in the turn. */
  numbers: number[];
  sign?: 'bounce' | 'thirdCrossing' | 'loop' | 'refused' | 'working';
}

/** The entry stands in before the first message, and for a holder that has been deleted. */
export function activeHolder(design: Design, { active }: Trace): string {
  return active !== undefined && findHolder(design, active) ? active : design.entry;
}

/** By link id. A mark's link may be one that the design does not have, such as a fallback's. */
export function marksOf(design: Design, trace: Trace): Map<string, Mark> {
  const marks = new Map<string, Mark>();
  const markOn = (link: Link): Mark => {
    const mark = marks.get(link.id) ?? { link, tone: 'crossed', numbers: [] };
    marks.set(link.id, mark);
    return mark;
  };

  let previous: Mark | undefined;
  for (const { from, to, via, sign, number } of trace.crossings) {
    const mark = markOn(
      via === 'fallback' ? linkBetween(via, from, to) : wayBetween(design, from, to),
    );
    mark.numbers.push(number);
    if (sign) Object.assign(mark, { tone: 'warning', sign });
    // A bounce is the way there as much as the way back.
    if (sign === 'bounce' && previous) previous.tone = 'warning';
    previous = mark;
  }

  for (const cycle of trace.loops) {
    for (const [step, to] of cycle.slice(1).entries()) {
      const from = cycle[step] ?? to;
      const crossed = [...marks.values()].find(({ link }) => link.from === from && link.to === to);
      const mark = crossed ?? markOn(wayBetween(design, from, to));
      mark.tone = 'loop';
      if (mark.sign !== 'refused') mark.sign = step === 0 ? 'refused' : 'loop';
    }
  }

  for (const link of toolLinksAtWork(design, trace)) {
    Object.assign(markOn(link), { tone: 'working', sign: 'working' });
  }
  return marks;
}

const REMARK_TONES = { traffic: 'crossed', wrong: 'loop', unused: 'unused' } as const;

/** Marks that do not come from the conversation. Those on one link are joined, and a wrong one sets the tone. */
export function remarksOf(design: Design, remarks: EdgeMark[]): Map<string, Mark> {
  const marks = new Map<string, Mark>();
  for (const { from, to, label, tone } of remarks) {
    const link = wayBetween(design, from, to);
    const earlier = marks.get(link.id);
    marks.set(link.id, {
      link,
      tone: earlier?.tone === 'loop' ? 'loop' : REMARK_TONES[tone],
      numbers: [],
      remark: earlier ? `${earlier.remark} · ${label}` : label,
    });
  }
  return marks;
}

function wayBetween(design: Design, from: string, to: string): Link {
  if (findGroup(design, from)?.then === to) return linkBetween('then', from, to);
  const drawn =
    design.handoffs !== 'all' && handoffsFrom(design, from).some((one) => one.to === to);
  return linkBetween(drawn ? 'handoff' : 'implied', from, to);
}

function toolLinksAtWork(design: Design, trace: Trace): Link[] {
  const working = new Set(Object.values(trace.delegates));
  if (working.size === 0) return [];
  const helpers = (id: string): string[] => helpersOf(design, id);
  // A tool is also at work while a member of its group speaks, or while it waits for its own tool.
  const isAtWork = (id: string): boolean =>
    [...reachableFrom(id, helpers)].some((helper) => working.has(helper));
  return [...reachableFrom(activeHolder(design, trace), helpers)]
    .filter((id) => !findGroup(design, id))
    .flatMap((id) =>
      helpers(id)
        .filter(isAtWork)
        .map((to) => linkBetween('tool', id, to)),
    );
}
