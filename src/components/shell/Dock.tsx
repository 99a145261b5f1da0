import { useRef, type KeyboardEvent, type PointerEvent, type ReactElement } from 'react';
import { create } from 'zustand';
import { shellText } from '../../i18n/shell';
import { useView, type Tab } from '../../store/view';
import { Timeline } from '../timeline/Timeline';
import { Loading } from '../ui/Loading';
import { onDemand } from '../ui/onDemand';

const TestTab = onDemand(() => import('../evals/TestTab'));
const CodeTab = onDemand(() => import('../code/CodeTab'));

/** Per cent of the height beside the side panel. */
const useShares = create((): Record<Tab, number> => ({ design: 29, test: 62, code: 58 }));
const LEAST = 12;
const MOST = 88;
const KEY_STEPS: Record<string, number> = { ArrowUp: 5, ArrowDown: -5 };

export function DockContent(): ReactElement {
  const tab = useView((view) => view.tab);
  return (
    <>
      {tab === 'design' && <Timeline />}
      {tab === 'test' && <TestTab meanwhile={<Loading />} />}
      {tab === 'code' && <CodeTab meanwhile={<Loading />} />}
    </>
  );
}

/** The pane under the canvas. Each tab keeps its own height. */
export function Dock(): ReactElement {
  const tab = useView((view) => view.tab);
  const pane = useRef<HTMLDivElement>(null);
  const share = useShares((shares) => shares[tab]);
  const resize = (wanted: number): void =>
    useShares.setState({ [tab]: Math.min(Math.max(wanted, LEAST), MOST) });

  const drag = ({ currentTarget, pointerId, clientY }: PointerEvent): void => {
    const room = pane.current?.parentElement?.getBoundingClientRect();
    if (room && currentTarget.hasPointerCapture(pointerId))
      resize(((room.bottom - clientY) / room.height) * 100);
  };

  return (
    <div
      ref={pane}
      style={{ height: `${share}%` }}
      className="relative flex shrink-0 flex-col border-t bg-surface"
    >
      <div
        role="separator"
        aria-label={shellText.resize}
        aria-orientation="horizontal"
        aria-valuenow={Math.round(share)}
        tabIndex={0}
        onPointerDown={({ currentTarget, pointerId }) => currentTarget.setPointerCapture(pointerId)}
        onPointerMove={drag}
        onKeyDown={({ key }: KeyboardEvent) => resize(share + (KEY_STEPS[key] ?? 0))}
        className="absolute inset-x-0 -top-1 z-10 h-1.5 cursor-row-resize touch-none select-none hover:bg-accent/30"
      />
      <DockContent />
    </div>
  );
}
