import { clsx } from 'clsx';
import {
  ArrowRight,
  MessageSquare,
  Navigation,
  ShieldCheck,
  ShieldX,
  TriangleAlert,
  type LucideIcon,
} from 'lucide-react';
import { createElement, memo, type CSSProperties, type NamedExoticComponent } from 'react';
import type { MarkStep, Step } from '../../engine/debug/steps';
import { timelineText } from '../../i18n/timeline';
import { useDebugger } from '../../store/debugger';
import { selectStep } from '../../store/stepSelection';
import { colourOf } from '../ui/Avatar';
import { nameOfStep, outcomeOf, wentWrong } from './stepNames';

export const ROW_PX = 26;
const RUNNING_PX = 88;
/** Dark enough for white letters, like the agents' colours. */
const TROUBLE_COLOUR = '#dc2626';

const LOOKS = {
  call: 'rounded-md bg-(--own)/18 px-2 hover:bg-(--own)/30 aria-pressed:bg-(--own) aria-pressed:text-white',
  tool: 'rounded-md border border-dashed border-(--own) px-1.5 font-mono hover:bg-(--own)/15 aria-pressed:bg-(--own) aria-pressed:text-white',
  mark: 'grid place-items-center rounded-md hover:bg-sunken aria-pressed:bg-accent-solid aria-pressed:text-white',
};

function iconOf({ event }: MarkStep): LucideIcon {
  if (event.type === 'user') return event.steering ? Navigation : MessageSquare;
  if (event.type === 'approval') return event.granted ? ShieldCheck : ShieldX;
  return event.type === 'handoff' ? ArrowRight : TriangleAlert;
}

interface BarProps {
  step: Step;
  isAhead: boolean;
  /** Steps change in place, so this says when to draw it again. */
  revision: number;
}

export const Bar: NamedExoticComponent<BarProps> = memo(function Bar({ step, isAhead }) {
  const isSelected = useDebugger(({ selected }) => selected?.key === step.key);
  const { x, endX = x + RUNNING_PX, row } = step;
  const isTrouble = step.kind !== 'mark' && wentWrong(step);
  const place = {
    left: x,
    width: endX - x,
    top: row * ROW_PX + 1,
    '--own': isTrouble ? TROUBLE_COLOUR : colourOf(step.design, step.lane),
  };
  const outcome = step.kind === 'call' ? outcomeOf(step) : isTrouble && timelineText.bar.failed;
  const name = outcome ? `${nameOfStep(step)}: ${outcome}` : nameOfStep(step);
  const isWarning = step.kind === 'mark' && iconOf(step) === TriangleAlert;
  return (
    <button
      type="button"
      aria-label={name}
      title={name}
      aria-pressed={isSelected}
      onClick={() => selectStep(step)}
      style={place as CSSProperties}
      className={clsx(
        'absolute h-6 scroll-ml-44 truncate text-left text-2xs font-medium',
        LOOKS[step.kind],
        step.kind === 'mark' && (isWarning ? 'text-danger' : 'text-muted'),
        step.endX === undefined && 'animate-pulse',
        isAhead && 'opacity-35',
      )}
    >
      {isTrouble && <TriangleAlert size={12} aria-hidden className="mr-1 inline align-[-2px]" />}
      {step.kind === 'call' && outcome}
      {step.kind === 'tool' && step.call.name}
      {step.kind === 'mark' && createElement(iconOf(step), { size: 14, 'aria-hidden': true })}
    </button>
  );
});
