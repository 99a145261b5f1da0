import { X } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { restartPoint } from '../../engine/debug/fork';
import type { Step, ToolStep } from '../../engine/debug/steps';
import { timelineText } from '../../i18n/timeline';
import { transcriptText } from '../../i18n/transcript';
import { useConversation } from '../../store/conversation';
import { deselectStep } from '../../store/debugger';
import { forkFrom, forkWithMessage } from '../../store/forking';
import { saveCaseFromConversation } from '../../store/saveCase';
import { handsFocusBack } from '../chat/messageBox';
import { usePendingStatus } from '../chat/usePendingStatus';
import { Button, IconButton } from '../ui/Button';
import { dropSecondClick } from '../ui/clicks';
import { onDemand } from '../ui/onDemand';
import { AskAgain } from './AskAgain';
import { CallFacts } from './CallFacts';
import { Facts } from './Facts';
import { nameOfStep } from './stepNames';

const RequestDialog = onDemand(() => import('./RequestDialog'));
const ForkDialog = onDemand(() => import('./ForkDialog'));

export function StepDetails({ step }: { step: Step }): ReactElement {
  const log = useConversation((conversation) => conversation.log);
  const [dialog, setDialog] = useState<'request' | 'fork'>();
  const close = (): void => setDialog(undefined);
  const restart = step.kind === 'call' ? restartPoint(log, step.index) : undefined;
  const fork = restart === undefined ? forkOfCheck(step) : () => forkFrom(restart);
  const said = step.kind === 'mark' && step.event.type === 'user' ? step.event.text : undefined;
  const hasResult = step.kind === 'tool' && step.thread === undefined && step.endX !== undefined;

  return (
    <div
      ref={handsFocusBack}
      onClickCapture={dropSecondClick}
      className="flex shrink-0 flex-col gap-2 border-t px-3 pt-1.5 pb-2.5 text-xs @xl:w-96 @xl:overflow-y-auto @xl:border-t-0 @xl:border-l"
    >
      <div className="-mb-1.5 flex items-center">
        <h3 className="flex-1 truncate font-semibold">{nameOfStep(step)}</h3>
        <IconButton
          icon={X}
          size="small"
          label={timelineText.deselect}
          onClick={deselectStep}
          className="-mr-1.5"
        />
      </div>
      <div ref={revealOnMount} className="flex scroll-mb-2 flex-wrap gap-1.5 empty:hidden">
        {step.kind === 'call' && (
          <Button size="small" onClick={() => setDialog('request')}>
            {timelineText.viewRequest}
          </Button>
        )}
        {fork && (
          <Button size="small" onClick={fork}>
            {timelineText.fork}
          </Button>
        )}
        {(restart !== undefined || hasResult || said) && (
          <Button size="small" onClick={() => setDialog('fork')}>
            {timelineText.forkWithChange}
          </Button>
        )}
        {said && (
          <Button size="small" onClick={() => saveCaseFromConversation(step.index)}>
            {timelineText.keepCase}
          </Button>
        )}
      </div>
      {step.kind === 'call' && <CallFacts step={step} />}
      {step.kind === 'tool' && <ToolFacts step={step} />}
      {said && <p className="line-clamp-4 wrap-anywhere">{said}</p>}
      {step.kind === 'call' && <AskAgain step={step} />}
      {dialog === 'request' && step.kind === 'call' && (
        <RequestDialog step={step} onClose={close} />
      )}
      {dialog === 'fork' && <ForkDialog step={step} onClose={close} />}
    </div>
  );
}

/** In a narrow pane the details lie under the lanes, out of sight. */
function revealOnMount(element: HTMLElement | null): void {
  requestAnimationFrame(() => element?.scrollIntoView({ block: 'nearest' }));
}

/** The check of a turn's first message comes before any reply, so that message is sent again. */
function forkOfCheck(step: Step): (() => void) | undefined {
  const purpose = step.kind === 'call' ? step.request.purpose : undefined;
  if (purpose?.kind !== 'guardrail' || purpose.text === '') return undefined;
  return () => forkWithMessage(step.index, purpose.text);
}

function ToolFacts({ step: { call, result, late, index } }: { step: ToolStep }): ReactElement {
  const ending = late ?? result;
  const pending = usePendingStatus(call);
  // A fork takes such a result from its original, at any time after.
  const isCarried = useConversation(({ log: { events } }) =>
    events.slice(index, ending && events.lastIndexOf(ending)).some(({ type }) => type === 'fork'),
  );
  const took =
    ending && !isCarried && result?.startedAt !== undefined
      ? timelineText.duration(ending.at - result.startedAt)
      : undefined;
  return (
    <Facts
      facts={[
        [transcriptText.arguments, call.arguments],
        [transcriptText.result, ending ? ending.content.slice(0, 500) : pending],
        [timelineText.took, took],
      ]}
    />
  );
}
