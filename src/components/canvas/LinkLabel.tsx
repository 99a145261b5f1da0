import { EdgeLabelRenderer } from '@xyflow/react';
import { clsx } from 'clsx';
import { KeyRound, ShieldCheck } from 'lucide-react';
import type { CSSProperties, ReactElement } from 'react';
import { useShallow } from 'zustand/shallow';
import { ORIGIN, type Point } from '../../engine/design/boxes';
import { pointOn, type Curve } from '../../engine/design/curves';
import { drawnHandoffs } from '../../engine/design/graph';
import type { Link } from '../../engine/design/links';
import { labelPlace } from '../../engine/design/routes';
import type { ContextRule, Design } from '../../engine/design/schema';
import { sensitiveToolsGained } from '../../engine/design/sensitive';
import { canvasText } from '../../i18n/canvas';
import { useBreakpoint } from '../../store/breakpoints';
import { useDesign } from '../../store/design';
import { useView } from '../../store/view';
import { onDemand } from '../ui/onDemand';
import { movingEnd } from './actions';
import { BreakpointMark } from './BreakpointMark';
import type { EdgeData } from './edges';

const Grip = onDemand(() => import('./Grip'));

const { label } = canvasText;

const TONES = {
  crossed: 'border-accent-solid bg-accent-solid text-white',
  warning: 'border-warn-line bg-warn-soft text-warn',
  loop: 'border-danger-line bg-danger-soft text-danger',
  working: 'border-ok bg-ok-soft text-ok',
  unused: 'border-dashed border-line-strong bg-surface',
};

const PILL =
  'flex max-w-36 items-center gap-1 rounded-full border px-2 text-2xs leading-4.5 whitespace-nowrap';

const LABEL_GAP = 4;
const HALF_PILL = 10;

/** Centred on a point, or leaning away from the opposite link and stopping short of halfway to it. */
function placedAt({ x, y }: Point, lean = ORIGIN): CSSProperties {
  const anchor = (apart: number): string => {
    const way = Math.abs(apart) < LABEL_GAP ? 0 : Math.sign(apart);
    const overhang = Math.min(HALF_PILL, (Math.abs(apart) - LABEL_GAP) / 2);
    return `calc(${(way - 1) * 50}% - ${way * overhang}px)`;
  };
  return { transform: `translate(${x}px, ${y}px) translate(${anchor(lean.x)}, ${anchor(lean.y)})` };
}

function contextText(rule: ContextRule | undefined): string | undefined {
  if (!rule || rule.kind === 'full') return undefined;
  return rule.kind === 'last' ? label.last(rule.count) : label[rule.kind];
}

function rulesOf(design: Design, { kind, from, to, index }: Link) {
  if (kind === 'member') return {};
  if (kind === 'tool' || kind === 'coordinator') return { note: label[kind] };
  const handoff = index === undefined ? undefined : drawnHandoffs(design)[index];
  return {
    note: kind === 'then' || kind === 'fallback' ? label[kind] : contextText(handoff?.context),
    approval: handoff?.approve ?? sensitiveToolsGained(design, from, to).length > 0,
    requires: handoff?.requires?.length ? label.requires(handoff.requires) : undefined,
  };
}

/** What the latest turn did on a link, and the rules that it has. */
export function LinkLabel({ edge, curve }: { edge: EdgeData; curve: Curve }): ReactElement | null {
  const { link, route, tone, sign, numbers, remark } = edge;
  const { note, approval, requires } = useDesign(useShallow(({ design }) => rulesOf(design, link)));
  const pauses = useBreakpoint({ from: link.from, to: link.to });
  if (!tone && !pauses && !note && !approval && !requires) return null;
  return (
    <EdgeLabelRenderer>
      <div
        data-link={link.id}
        style={placedAt(pointOn(curve, labelPlace(route)), route.lean)}
        className={clsx(
          'nopan pointer-events-auto absolute flex cursor-pointer flex-col items-center gap-0.5 text-muted',
          tone && 'z-1',
        )}
      >
        {tone && (
          <span className={clsx(PILL, 'font-semibold in-data-far:text-[15px]', TONES[tone])}>
            <span className="truncate">
              {[remark, numbers, sign && canvasText.sign[sign]].filter(Boolean).join(' · ')}
            </span>
          </span>
        )}
        {pauses && <BreakpointMark />}
        {note && <span className={clsx(PILL, 'bg-surface')}>{note}</span>}
        {approval && (
          <span className={clsx(PILL, 'bg-surface')}>
            <ShieldCheck size={12} aria-hidden />
            {label.approval}
          </span>
        )}
        {requires && (
          <span className={clsx(PILL, 'bg-surface')} title={requires}>
            <KeyRound size={12} className="shrink-0" aria-hidden />
            <span className="truncate">{requires}</span>
          </span>
        )}
      </div>
    </EdgeLabelRenderer>
  );
}

/** The grips that move a selected link's ends. A `then` always starts at its group. */
export function LinkEnds({ link, curve }: { link: Link; curve: Curve }): ReactElement | null {
  const readOnly = useView((view) => view.readOnly);
  if (readOnly) return null;
  const ends = link.kind === 'then' ? (['to'] as const) : (['from', 'to'] as const);
  return (
    <EdgeLabelRenderer>
      {ends.map((end) => (
        <Grip
          key={end}
          linking={movingEnd(link, end)}
          title={canvasText.moveEnd}
          className={`grip-${end} z-1001`}
          style={placedAt(pointOn(curve, end === 'to' ? 1 : 0))}
        />
      ))}
    </EdgeLabelRenderer>
  );
}
