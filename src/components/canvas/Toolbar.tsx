import { Keyboard, Maximize, Minus, Plus } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { findGroup, nameOf } from '../../engine/design/graph';
import { linksOf } from '../../engine/design/links';
import { canvasText } from '../../i18n/canvas';
import { redo, undo, useDesign } from '../../store/design';
import { showsEditTools, useIsWide } from '../../store/screen';
import { useView } from '../../store/view';
import { Button, IconButton } from '../ui/Button';
import { attachmentPoint } from './actions';
import { MOST_EDGES } from './edges';
import { useGesture } from './gesture';
import { showShortcuts, tidyAndFit, ZOOM_STEP } from './shortcuts';
import type { Camera } from './viewport';
import { command } from './withCommands';

const BAR = 'pointer-events-auto flex items-center rounded-xl border bg-surface p-0.5 shadow-card';

export function Toolbar({ camera }: { camera: Camera }): ReactElement {
  const isWide = useIsWide();
  const isEditing = useView((view) => showsEditTools(isWide, view));
  return (
    <div className="pointer-events-none absolute inset-x-2 top-2 z-10 flex flex-wrap items-center gap-x-2 gap-y-1 md:inset-x-3.5 md:top-3.5">
      {isEditing && <EditTools camera={camera} />}
      <Notice />
    </div>
  );
}

function EditTools({ camera }: { camera: Camera }): ReactElement {
  const canUndo = useDesign(({ past }) => past.length > 0);
  const canRedo = useDesign(({ future }) => future.length > 0);
  const selection = useView((view) => view.selection);
  useGesture((gesture) => gesture.lastAdded);
  const addHint = useDesign(({ design }) => {
    const id = attachmentPoint(design, selection);
    return canvasText.addAgentHint[findGroup(design, id) ? 'group' : 'agent'](nameOf(design, id));
  });
  return (
    <div
      role="group"
      aria-label={canvasText.editTools}
      className={`${BAR} max-md:*:px-2 max-md:*:text-xs`}
    >
      <Button variant="ghost" icon={Plus} title={addHint} onClick={command('addAttachedAgent')}>
        {canvasText.addAgent}
      </Button>
      <Button variant="ghost" title={canvasText.addGroupHint} onClick={command('addGroup')}>
        {canvasText.addGroup}
      </Button>
      <span className="mx-0.5 h-5 border-l px-0!" />
      <Button variant="ghost" onClick={() => tidyAndFit(camera)}>
        {canvasText.tidy}
      </Button>
      <Button variant="ghost" disabled={!canUndo} onClick={undo}>
        {canvasText.undo}
      </Button>
      <Button variant="ghost" disabled={!canRedo} onClick={redo}>
        {canvasText.redo}
      </Button>
    </div>
  );
}

function Notice(): ReactNode {
  const choosing = useGesture(({ linking, pointer }) => (pointer ? undefined : linking));
  const text = useDesign(({ design }) => {
    if (choosing) return canvasText.pick[choosing.seeks](nameOf(design, choosing.fixed));
    if (design.handoffs === 'all') return canvasText.everyoneReaches;
    return linksOf(design).length > MOST_EDGES ? canvasText.someEdgesHidden : undefined;
  });
  return (
    <p
      aria-live="polite"
      className="truncate rounded-full bg-accent-soft px-3 text-xs leading-6 font-medium text-accent empty:p-0"
    >
      {text}
    </p>
  );
}

export function ViewTools({ camera }: { camera: Camera }): ReactElement {
  const { zoomOut, zoomIn, zoomToFit, shortcuts } = canvasText;
  return (
    <div role="group" aria-label={canvasText.viewTools} className={BAR}>
      <IconButton
        size="small"
        icon={Minus}
        label={zoomOut}
        className="max-md:hidden"
        onClick={() => camera.zoomBy(1 / ZOOM_STEP)}
      />
      <IconButton
        size="small"
        icon={Plus}
        label={zoomIn}
        className="max-md:hidden"
        onClick={() => camera.zoomBy(ZOOM_STEP)}
      />
      <IconButton size="small" icon={Maximize} label={zoomToFit} onClick={camera.fit} />
      <IconButton
        size="small"
        icon={Keyboard}
        label={shortcuts}
        className="max-md:hidden"
        onClick={showShortcuts}
      />
    </div>
  );
}
