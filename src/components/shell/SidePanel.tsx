import { clsx } from 'clsx';
import { lazy, type KeyboardEvent, type ReactElement } from 'react';
import { shellText } from '../../i18n/shell';
import { newChat } from '../../store/conversation';
import { usePrompts } from '../../store/prompts';
import { showPanel, useView, type Panel } from '../../store/view';
import { Chat } from '../chat/Chat';
import { Composer } from '../chat/Composer';
import { Button } from '../ui/Button';
import { Deferred } from '../ui/Deferred';

const Inspector = lazy(() => import('../inspector/Inspector'));
const Prompts = lazy(() => import('../chat/Prompts'));
const Variables = lazy(() => import('../variables/Variables'));

const PANELS: Panel[] = ['chat', 'inspector', 'variables'];
const ARROW_STEPS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };

export function SidePanel(): ReactElement {
  const readOnly = useView((view) => view.readOnly);
  const panel = useView((view) => (readOnly ? 'chat' : view.panel));
  const isAsking = usePrompts((prompts) => prompts.length > 0);
  return (
    <div className="flex min-h-0 min-w-0 flex-1 flex-col border-t md:w-100 md:flex-none md:border-t-0 md:border-l xl:w-110">
      {!readOnly && (
        <div className="flex h-11 shrink-0 items-center justify-between border-b pr-3 pl-2">
          <Tabs current={panel} />
          <Button onClick={startNewChat}>{shellText.newChat}</Button>
        </div>
      )}
      <div
        role={readOnly ? undefined : 'tabpanel'}
        aria-labelledby={readOnly ? undefined : `tab-${panel}`}
        className="flex min-h-0 flex-1 flex-col"
      >
        {/* Hidden and not removed, so that it keeps its open rows. */}
        <div className={panel === 'chat' ? 'contents' : 'hidden'}>
          <Deferred>
            <Chat />
          </Deferred>
        </div>
        <Deferred key={panel}>
          {panel === 'inspector' && <Inspector />}
          {panel === 'variables' && <Variables />}
        </Deferred>
      </div>
      <Deferred>{isAsking && <Prompts />}</Deferred>
      {!readOnly && <Composer />}
    </div>
  );
}

function startNewChat(): void {
  newChat();
  showPanel('chat');
}

function Tabs({ current }: { current: Panel }): ReactElement {
  const moveWithArrows = ({ key }: KeyboardEvent): void => {
    const step = ARROW_STEPS[key];
    const next = step && PANELS.at((PANELS.indexOf(current) + step) % PANELS.length);
    if (!next) return;
    showPanel(next);
    document.getElementById(`tab-${next}`)?.focus();
  };
  return (
    <div role="tablist" aria-label={shellText.panels} className="flex h-full">
      {PANELS.map((panel) => (
        <button
          key={panel}
          id={`tab-${panel}`}
          type="button"
          role="tab"
          aria-selected={panel === current}
          tabIndex={panel === current ? 0 : -1}
          onClick={() => showPanel(panel)}
          onKeyDown={moveWithArrows}
          className={clsx(
            '-mb-px border-b-2 px-2.5 -outline-offset-4',
            panel === current
              ? 'border-accent font-semibold'
              : 'border-transparent text-muted hover:text-ink',
          )}
        >
          {shellText.panel[panel]}
        </button>
      ))}
    </div>
  );
}
