import { useLayoutEffect, type ReactElement } from 'react';
import { shellText } from '../../i18n/shell';
import { useDesign } from '../../store/design';
import { useTheme } from '../../store/theme';
import { Canvas } from '../canvas/Canvas';
import { Checks } from '../checks/Checks';
import { Deferred } from '../ui/Deferred';
import { SidePanel } from './SidePanel';
import { Toasts } from './Toasts';
import { TopBar } from './TopBar';

export function App(): ReactElement {
  const theme = useTheme();
  useLayoutEffect(() => {
    document.documentElement.dataset.theme = theme;
  }, [theme]);

  return (
    <div className="flex h-dvh flex-col overflow-hidden">
      <PageTitle />
      <TopBar />
      <main className="flex min-h-0 flex-1 flex-col md:flex-row">
        <div className="relative h-[36%] min-w-0 shrink-0 bg-canvas md:h-auto md:flex-1">
          <Deferred>
            <Canvas />
          </Deferred>
          <Checks />
        </div>
        <SidePanel />
      </main>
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
