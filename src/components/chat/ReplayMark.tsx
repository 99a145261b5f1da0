import { History } from 'lucide-react';
import type { ReactElement } from 'react';
import { replayText } from '../../i18n/replay';
import { showLatest } from '../../store/conversation';
import { useReplayPosition } from '../timeline/useReplayPosition';
import { Button } from '../ui/Button';
import { handsFocusBack } from './messageBox';

/** Without it, a replayed conversation would just look shorter. */
export function ReplayMark(): ReactElement {
  const { step, last } = useReplayPosition();
  return (
    <div className="sticky top-0 z-10 -mx-4 -mt-4 flex items-center gap-2 border-b bg-accent-soft px-4 py-1.5 text-xs font-medium">
      <History size={14} className="shrink-0 text-accent" aria-hidden />
      <span className="flex-1 tabular-nums">{replayText.replaying(step, last)}</span>
      <Button ref={handsFocusBack} size="small" onClick={showLatest}>
        {replayText.toEnd}
      </Button>
    </div>
  );
}
