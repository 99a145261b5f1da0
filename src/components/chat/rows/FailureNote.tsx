import { useDeferredValue, type ReactElement, type ReactNode } from 'react';
import type { Design } from '../../../engine/design/schema';
import { designHash } from '../../../engine/log/designHash';
import type { Failure } from '../../../engine/model/reply';
import { explanationOf, providerSaid } from '../../../i18n/failures';
import { transcriptText } from '../../../i18n/transcript';
import { openConnectionDialog } from '../../../store/connections';
import { useDesign } from '../../../store/design';
import { retry, start } from '../../../store/running';
import { Callout } from '../../ui/Callout';
import { Action } from './Action';

const FIXED_IN_CONNECTION = new Set<Failure['kind']>([
  'noConnection',
  'key',
  'notFound',
  'network',
  'notAnApi',
]);

interface FailureNoteProps {
  failure: Failure;
  design: Design;
  isPast: boolean;
}

export function FailureNote({ failure, design, isPast }: FailureNoteProps): ReactElement {
  const { kind, reason, retryAfterMs } = failure;
  const { cause, advice } = explanationOf(failure);
  const said = providerSaid(failure);
  if (isPast) return <p className="pl-8 text-xs wrap-anywhere text-muted">{`${cause} ${said}`}</p>;

  const actions = (
    <>
      <Action onClick={retry}>{transcriptText.retry}</Action>
      <TryEdited failed={design} />
      {(FIXED_IN_CONNECTION.has(kind) || reason === 'noTools') && (
        <Action onClick={openConnectionDialog}>{transcriptText.openConnection}</Action>
      )}
    </>
  );
  return (
    <Callout tone="error" actions={actions}>
      <p className="font-semibold">{cause}</p>
      {said && <p>{said}</p>}
      <p>{retryAfterMs ? transcriptText.askedToWait(Math.ceil(retryAfterMs / 1000)) : advice}</p>
    </Callout>
  );
}

/** *Retry* repeats the very same request, so an edit that is meant to cure it needs this. */
function TryEdited({ failed }: { failed: Design }): ReactNode {
  const design = useDeferredValue(useDesign((state) => state.design));
  if (designHash(design) === designHash(failed)) return null;
  return (
    <Action onClick={() => start({ kind: 'retry', design })}>{transcriptText.tryEdited}</Action>
  );
}
