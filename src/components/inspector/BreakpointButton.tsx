import { CirclePause } from 'lucide-react';
import type { ReactElement } from 'react';
import { pausingText } from '../../i18n/pausing';
import { toggleBreakpoint, useBreakpoint, type Breakpoint } from '../../store/breakpoints';
import { Button } from '../ui/Button';

export function BreakpointButton({ point }: { point: Breakpoint }): ReactElement {
  return (
    <Button
      size="small"
      icon={CirclePause}
      aria-pressed={useBreakpoint(point)}
      title={pausingText.breakpointHint['agent' in point ? 'agent' : 'edge']}
      className="self-start aria-pressed:border-danger-line aria-pressed:bg-danger-soft aria-pressed:text-danger"
      onClick={() => toggleBreakpoint(point)}
    >
      {pausingText.breakpoint}
    </Button>
  );
}
