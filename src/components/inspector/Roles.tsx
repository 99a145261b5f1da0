import { LifeBuoy, LogIn, MessageSquare } from 'lucide-react';
import type { ReactElement } from 'react';
import { findAgent } from '../../engine/design/graph';
import type { Design } from '../../engine/design/schema';
import { inspectorText } from '../../i18n/inspector';
import { pausingText } from '../../i18n/pausing';
import { setField } from '../../store/inspector';
import { startChatAt } from '../../store/startAt';
import { Button } from '../ui/Button';
import { BreakpointButton } from './BreakpointButton';

const PRESSED = 'aria-pressed:border-accent aria-pressed:bg-accent-soft aria-pressed:text-accent';

export function Roles({ design, id }: { design: Design; id: string }): ReactElement {
  const isEntry = design.entry === id;
  const isFallback = design.fallback === id;
  return (
    <div className="flex flex-wrap items-center gap-2">
      <Button
        size="small"
        icon={LogIn}
        aria-pressed={isEntry}
        title={inspectorText.entryHint}
        className={PRESSED}
        onClick={() => setField(['entry'], id)}
      >
        {isEntry ? inspectorText.isEntry : inspectorText.makeEntry}
      </Button>
      {findAgent(design, id) && (
        <Button
          size="small"
          icon={LifeBuoy}
          aria-pressed={isFallback}
          title={inspectorText.fallbackHint}
          className={PRESSED}
          onClick={() => setField(['fallback'], isFallback ? undefined : id)}
        >
          {isFallback ? inspectorText.isFallback : inspectorText.makeFallback}
        </Button>
      )}
      <Button
        size="small"
        icon={MessageSquare}
        title={pausingText.startHereHint}
        onClick={() => startChatAt(id)}
      >
        {pausingText.startHere}
      </Button>
      {findAgent(design, id) && <BreakpointButton point={{ agent: id }} />}
      <span className="ml-auto truncate font-mono text-2xs text-muted">{inspectorText.id(id)}</span>
    </div>
  );
}
