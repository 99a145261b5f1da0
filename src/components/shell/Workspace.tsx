import type { ReactElement } from 'react';
import { shellText } from '../../i18n/shell';
import { useDebugger } from '../../store/debugger';
import { useImportReport } from '../../store/importReport';
import { useIsWide } from '../../store/screen';
import { useView } from '../../store/view';
import { Canvas } from '../canvas/Canvas';
import { Checks } from '../checks/Checks';
import { focusMessageBox } from '../chat/messageBox';
import { PendingPrompt } from '../chat/PendingPrompt';
import { Boundary } from '../ui/Boundary';
import { Button } from '../ui/Button';
import { onDemand } from '../ui/onDemand';
import { Dock, DockContent } from './Dock';
import { SidePanel } from './SidePanel';

const CompareDialog = onDemand(() => import('../timeline/CompareDialog'));
const ImportReport = onDemand(() => import('../importReport/ImportReport'));

export function Workspace(): ReactElement {
  const readOnly = useView((view) => view.readOnly);
  const isWide = useIsWide();
  // A phone has room for the tests or the code, but not for the canvas and the chat as well.
  const dockIsAlone = useView((view) => !isWide && view.tab !== 'design');
  const isComparing = useDebugger((state) => state.isComparing);
  const hasReport = useImportReport((report) => report !== undefined);

  return (
    <main className="flex min-h-0 flex-1 flex-col md:flex-row">
      {dockIsAlone ? (
        <>
          <DockContent />
          <PendingPrompt />
        </>
      ) : (
        <>
          {!readOnly && <SkipButton />}
          <div className="flex h-[36%] min-w-0 shrink-0 flex-col md:h-auto md:flex-1">
            <div className="relative flex min-h-0 flex-1 bg-canvas">
              <div className="relative min-w-0 flex-1">
                <Boundary>
                  <Canvas />
                </Boundary>
                {!readOnly && <Checks />}
              </div>
              {hasReport && <ImportReport />}
            </div>
            {isWide && !readOnly && <Dock />}
          </div>
          <SidePanel />
        </>
      )}
      {isComparing && <CompareDialog />}
    </main>
  );
}

/** The canvas has a tab stop for each card and edge, and the message box comes after them all. */
function SkipButton(): ReactElement {
  return (
    <Button
      variant="primary"
      className="fixed top-2 left-2 z-50 not-focus:sr-only"
      onClick={focusMessageBox}
    >
      {shellText.skip}
    </Button>
  );
}
