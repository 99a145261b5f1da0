import { useLayoutEffect, useRef, useState, type ReactElement } from 'react';
import { PERSON, type Lane, type Step, type Steps } from '../../engine/debug/steps';
import { nameOf } from '../../engine/design/graph';
import { joined } from '../../i18n/pieces';
import { timelineText } from '../../i18n/timeline';
import { useConversation } from '../../store/conversation';
import { Bar, ROW_PX } from './Bar';
import { useSpend } from './useSpend';

/** Steps are drawn for this many pixels on each side of the view, so a long log costs no more. */
const PAGE_PX = 6000;
const TAIL_PX = 120;

function pageAt(x: number): number {
  return Math.round(x / PAGE_PX);
}

export function Lanes({ steps, selected }: { steps: Steps; selected?: Step }): ReactElement {
  const scroller = useRef<HTMLDivElement>(null);
  const length = useConversation((conversation) => conversation.length);
  const now = steps.all.findLast(({ index }) => index < length);
  const [page, setPage] = useState(pageAt(now?.x ?? 0));

  // Keeps the latest step, or the one that a replay has reached, in view.
  useLayoutEffect(() => {
    const element = scroller.current;
    if (!element || !now) return undefined;
    // Measuring lays the page out, so it is done once a frame and not for each event.
    const frame = requestAnimationFrame(() => {
      reveal(now, element);
      setPage(pageAt(element.scrollLeft));
    });
    return () => cancelAnimationFrame(frame);
  }, [now]);

  // The details open beside the lanes, and may cover the very step that was selected.
  useLayoutEffect(() => {
    if (selected && scroller.current) reveal(selected, scroller.current);
  }, [selected]);

  const byLane = new Map<string, Step[]>([...steps.lanes.keys()].map((id) => [id, []]));
  for (const step of steps.all) {
    const isNear = step.x < (page + 1) * PAGE_PX && (step.endX ?? Infinity) > (page - 1) * PAGE_PX;
    if (isNear) byLane.get(step.lane)?.push(step);
  }

  return (
    <div
      ref={scroller}
      role="group"
      aria-label={timelineText.steps}
      onScroll={({ currentTarget }) => setPage(pageAt(currentTarget.scrollLeft))}
      className="min-h-24 min-w-0 flex-1 overflow-auto"
    >
      {[...steps.lanes.values()].map((lane) => (
        <div
          key={lane.id}
          data-lane={lane.id}
          className="flex w-max min-w-full border-b border-line/60"
        >
          <LaneName lane={lane} />
          <div
            className="relative my-1"
            style={{ width: steps.width + TAIL_PX, height: lane.rows.length * ROW_PX }}
          >
            {byLane.get(lane.id)?.map((step) => (
              <Bar
                key={step.key}
                step={step}
                revision={step.revision}
                isAhead={step.index >= length}
              />
            ))}
          </div>
        </div>
      ))}
    </div>
  );
}

function reveal({ x, lane }: Step, scroller: HTMLElement): void {
  const name = scroller.querySelector(`[data-lane="${CSS.escape(lane)}"]`)?.firstElementChild;
  const room = scroller.clientWidth - (name?.clientWidth ?? 0);
  if (x < scroller.scrollLeft || x + TAIL_PX > scroller.scrollLeft + room) {
    scroller.scrollLeft = x + TAIL_PX - room;
  }
  name?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
}

function LaneName({ lane: { id, design, calls } }: { lane: Lane }): ReactElement {
  const { tokens, cost, isKnown, isPriced } = useSpend(calls);
  const name = id === PERSON ? timelineText.person : nameOf(design, id);
  const spend = joined(tokens, isPriced && cost);
  return (
    <div className="sticky left-0 z-10 flex w-24 shrink-0 flex-col justify-center bg-surface pr-2 pl-4 text-xs leading-4 @xl:w-40">
      <span title={name} className="truncate">
        {name}
      </span>
      {isKnown && (
        <span title={spend} className="truncate text-2xs leading-3.5 text-muted">
          {spend}
        </span>
      )}
    </div>
  );
}
