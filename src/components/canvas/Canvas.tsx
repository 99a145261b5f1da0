import { ReactFlowProvider, useViewportStore } from '@xyflow/react';
import '@xyflow/react/dist/base.css';
import { useEffect, useRef, type ReactElement } from 'react';
import { useDesign } from '../../store/design';
import '../../store/selection';
import { onDemand } from '../ui/onDemand';
import { cancelLinking } from './actions';
import './canvas.css';
import { Flow } from './Flow';
import { useGesture } from './gesture';
import { Toolbar, ViewTools } from './Toolbar';
import { useInput } from './useInput';
import { useScene } from './useScene';
import { useCamera } from './viewport';

const Minimap = onDemand(() => import('./Minimap'));
const Narrator = onDemand(() => import('./Narrator'));
const ShortcutsDialog = onDemand(() => import('./ShortcutsDialog'));

/** Below this zoom, names and crossings are drawn larger. */
const FAR_ZOOM = 0.6;

export function Canvas(): ReactElement {
  const opened = useDesign((state) => state.opened);
  // After an undo, the edge whose end is loose may be another one, or none.
  useEffect(() => useDesign.subscribe(cancelLinking), []);
  return (
    <ReactFlowProvider key={opened}>
      <Board />
    </ReactFlowProvider>
  );
}

function Board(): ReactElement {
  const canvas = useRef<HTMLDivElement>(null);
  const scene = useScene();
  const camera = useCamera();
  const showsShortcuts = useGesture((gesture) => gesture.showsShortcuts);
  const wasFocused = useGesture((gesture) => gesture.focus !== undefined);
  const far = useViewportStore(({ transform }) => transform[2] < FAR_ZOOM);
  useInput(canvas, camera);
  useEffect(() => () => useGesture.setState({}, true), []);

  return (
    <div
      ref={canvas}
      data-canvas
      data-far={far || undefined}
      tabIndex={-1}
      className="absolute inset-0 bg-canvas outline-none"
    >
      <Toolbar camera={camera} />
      <Flow {...scene} />
      <div className="pointer-events-none absolute right-2 bottom-5 flex flex-col items-end gap-2 md:right-3.5">
        {scene.large && <Minimap cards={scene.cards} />}
        <ViewTools camera={camera} />
      </div>
      {wasFocused && <Narrator />}
      {showsShortcuts && <ShortcutsDialog />}
    </div>
  );
}
