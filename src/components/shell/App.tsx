import { lazy, useLayoutEffect, type ReactElement } from 'react';
import { shellText } from '../../i18n/shell';
import { useDesign } from '../../store/design';
import { useTheme } from '../../store/theme';
import { useTrust } from '../../store/trust';
import { useView } from '../../store/view';
import { Canvas } from '../canvas/Canvas';
import { Checks } from '../checks/Checks';
import { DropAndPaste } from '../library/DropAndPaste';
import { Deferred } from '../ui/Deferred';
import { SidePanel } from './SidePanel';
import { Toasts } from './Toasts';
import { TopBar } from './TopBar';

const EmbedBar = lazy(() => import('../share/EmbedBar'));
const ModelsNotice = lazy(() => import('../library/ModelsNotice'));

export function App(): ReactElement {
  const theme = useTheme();
  const readOnly = useView((view) => view.readOnly);
  const modelsAccepted = useTrust((trust) => trust.modelsAccepted);
  // An embedded view whose link was refused has no design to show.
  const hasDesign = useDesign(({ opened }) => opened > 0);
  useLayoutEffect(() => {
    document.documentElement.dataset.theme = theme;
  }, [theme]);

  return (
    <div className="flex h-dvh flex-col overflow-hidden">
      <PageTitle />
      <Deferred fallback={<div className="h-10.25 shrink-0 border-b" />}>
        {readOnly ? <EmbedBar /> : <TopBar />}
      </Deferred>
      <Deferred>{!modelsAccepted && <ModelsNotice />}</Deferred>
      {hasDesign && (
        <main className="flex min-h-0 flex-1 flex-col md:flex-row">
          <div className="relative h-[36%] min-w-0 shrink-0 bg-canvas md:h-auto md:flex-1">
            <Deferred>
              <Canvas />
            </Deferred>
            {!readOnly && <Checks />}
          </div>
          <SidePanel />
        </main>
      )}
      {!readOnly && <DropAndPaste />}
      <Toasts />
    </div>
  );
}

function PageTitle(): null {
  const name = useDesign(({ design }) => design.name);
  useLayoutEffect(() => {
    document.title = shellText.pageTitle(name || shellText.untitled);
  }, [name]);
  return null;
}
