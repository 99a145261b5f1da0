import { Columns2, Download } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import type { Steps } from '../../engine/debug/steps';
import { joined } from '../../i18n/pieces';
import { shellText } from '../../i18n/shell';
import { timelineText } from '../../i18n/timeline';
import { useConversation } from '../../store/conversation';
import { setComparing, useDebugger } from '../../store/debugger';
import { IconButton } from '../ui/Button';
import { onDemand } from '../ui/onDemand';
import { Lanes } from './Lanes';
import { Replay } from './Replay';
import { useSpend } from './useSpend';
import { useSteps } from './useSteps';
import { StepDetails } from './StepDetails';

const ExportDialog = onDemand(() => import('./ExportDialog'));

export default function TimelineBody(): ReactElement {
  const steps = useSteps();
  const running = useConversation((conversation) => conversation.running);
  const selected = useDebugger((state) => state.selected && steps.find(state.selected.key));
  const [isExporting, setExporting] = useState(false);

  return (
    <>
      <div className="flex min-h-11 shrink-0 flex-wrap items-center gap-x-3 border-b py-1 pr-2 pl-4">
        <h2 className="font-semibold">{shellText.panel.timeline}</h2>
        <Totals steps={steps} />
        {!running && <Replay className="order-last w-full @2xl:order-none @2xl:w-72" />}
        <div className="flex">
          <IconButton
            icon={Columns2}
            size="small"
            label={timelineText.compare}
            onClick={() => setComparing(true)}
          />
          <IconButton
            icon={Download}
            size="small"
            label={timelineText.export}
            onClick={() => setExporting(true)}
          />
        </div>
      </div>
      <div className="flex min-h-0 flex-1 flex-col overflow-y-auto @xl:flex-row">
        <Lanes steps={steps} selected={selected} />
        {selected && <StepDetails key={selected.key} step={selected} />}
      </div>
      {isExporting && <ExportDialog onClose={() => setExporting(false)} />}
    </>
  );
}

function Totals({ steps: { calls, handoffs, busyMs } }: { steps: Steps }): ReactElement {
  const { tokens, cost, isKnown } = useSpend(calls);
  const totals = joined(
    timelineText.calls(calls.length),
    timelineText.handoffs(handoffs),
    tokens,
    isKnown && cost,
    timelineText.duration(busyMs),
  );
  return (
    <p title={totals} className="min-w-0 flex-1 basis-0 truncate text-xs text-muted">
      {totals}
    </p>
  );
}
