import { SquarePen } from 'lucide-react';
import type { ReactElement } from 'react';
import { shellText } from '../../i18n/shell';
import { newChat } from '../../store/conversation';
import { useIsWide } from '../../store/screen';
import { showPanel, useView, type Panel } from '../../store/view';
import { Chat } from '../chat/Chat';
import { Composer } from '../chat/Composer';
import { HiddenTrouble } from '../chat/HiddenTrouble';
import { PendingPrompt } from '../chat/PendingPrompt';
import { Timeline } from '../timeline/Timeline';
import { Boundary } from '../ui/Boundary';
import { Button } from '../ui/Button';
import { Loading } from '../ui/Loading';
import { onDemand } from '../ui/onDemand';
import { Tabs } from '../ui/Tabs';

const Inspector = onDemand(() => import('../inspector/Inspector'));
const Variables = onDemand(() => import('../variables/Variables'));

const PANELS: Panel[] = ['chat', 'inspector', 'variables'];
/** A wide screen has the timeline under the canvas. */
const PHONE_PANELS: Panel[] = [...PANELS, 'timeline'];

export function SidePanel(): ReactElement {
  const readOnly = useView((view) => view.readOnly);
  const panels = useIsWide() ? PANELS : PHONE_PANELS;
  const panel = useView((view) => (!readOnly && panels.includes(view.panel) ? view.panel : 'chat'));
  return (
    <div className="flex min-h-0 min-w-0 flex-1 flex-col border-t md:w-100 md:flex-none md:border-t-0 md:border-l xl:w-110">
      {!readOnly && (
        <div className="flex h-11 shrink-0 items-center justify-between border-b pr-3 pl-2">
          <Tabs
            look="underlined"
            label={shellText.panels}
            tabs={panels}
            names={shellText.panel}
            current={panel}
            onChange={showPanel}
          />
          <Button onClick={startNewChat} className="max-sm:w-8 max-sm:px-0">
            <SquarePen size={16} className="sm:hidden" aria-hidden />
            <span className="max-sm:sr-only">{shellText.newChat}</span>
          </Button>
        </div>
      )}
      <div
        role="tabpanel"
        aria-label={shellText.panel[panel]}
        className="flex min-h-0 flex-1 flex-col"
      >
        {/* Hidden and not removed, so that it keeps its open rows. */}
        <div className={panel === 'chat' ? 'contents' : 'hidden'}>
          <Boundary>
            <Chat />
          </Boundary>
        </div>
        {panel === 'inspector' && <Inspector meanwhile={<Loading />} />}
        {panel === 'variables' && <Variables meanwhile={<Loading />} />}
        {panel === 'timeline' && <Timeline />}
      </div>
      {panel !== 'chat' && <HiddenTrouble />}
      <PendingPrompt />
      {!readOnly && <Composer />}
    </div>
  );
}

function startNewChat(): void {
  newChat();
  showPanel('chat');
}
