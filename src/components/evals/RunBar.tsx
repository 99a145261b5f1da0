import { clsx } from 'clsx';
import { Play, Square } from 'lucide-react';
import { useDeferredValue, useMemo, type ReactElement, type ReactNode } from 'react';
import { estimateCalls } from '../../engine/evals/routes';
import { isLive } from '../../engine/evals/standIns';
import { evalsText as text } from '../../i18n/evals';
import { useDesign } from '../../store/design';
import { runTests, setBenchOptions, stopTask, useBench } from '../../store/evals';
import { Button } from '../ui/Button';
import { Checkbox } from '../ui/Field';
import { DescribeButton } from './DescribeButton';

const REPEATS = [1, 2, 3, 5, 10, 20];
/** From here on the number of calls is drawn to be noticed. */
const LARGE_RUN = 200;

export function RunBar({ children }: { children: ReactNode }): ReactElement {
  const hasCases = useDesign(({ design }) => design.cases.length > 0);
  const hasLiveTools = useDesign(({ design }) => design.tools.some(isLive));
  const isBusy = useBench(({ task }) => task !== undefined);
  const repeats = useBench((bench) => bench.repeats);
  const liveTools = useBench((bench) => bench.liveTools);
  return (
    <div className="flex flex-wrap items-center gap-x-3 gap-y-2">
      {/* Not `disabled` while busy, which would drop the keyboard's focus. */}
      <Button
        variant="primary"
        icon={Play}
        disabled={!hasCases}
        aria-disabled={isBusy || undefined}
        className="aria-disabled:opacity-45"
        onClick={runTests}
      >
        {text.run}
      </Button>
      {isBusy ? (
        <Button icon={Square} onClick={stopTask}>
          {text.stop}
        </Button>
      ) : (
        <select
          aria-label={text.repeats}
          title={text.repeats}
          value={repeats}
          onChange={({ target }) => setBenchOptions({ repeats: Number(target.value) })}
          className="control h-8 w-auto py-0"
        >
          {REPEATS.map((count) => (
            <option key={count} value={count}>
              {text.times(count)}
            </option>
          ))}
        </select>
      )}
      {hasCases && <Estimate repeats={repeats} />}
      {hasLiveTools && !isBusy && (
        <div title={text.liveToolsHint} className="text-xs">
          <Checkbox
            label={text.liveTools}
            checked={liveTools}
            onChange={({ target }) => setBenchOptions({ liveTools: target.checked })}
          />
        </div>
      )}
      {children}
      <DescribeButton className="@2xl:ml-auto" />
    </div>
  );
}

function Estimate({ repeats }: { repeats: number }): ReactElement {
  const design = useDeferredValue(useDesign((state) => state.design));
  const calls = useMemo(() => estimateCalls(design), [design]) * repeats;
  const look = calls >= LARGE_RUN ? 'rounded-md bg-warn-soft px-2 py-1 text-warn' : 'text-muted';
  return (
    <span title={text.estimateHint} className={clsx('text-xs', look)}>
      {text.estimate(calls)}
    </span>
  );
}
