import { clsx } from 'clsx';
import { useEffect, useLayoutEffect, type ReactElement } from 'react';
import { shellText } from '../../i18n/shell';
import { useDesign } from '../../store/design';
import { useTheme } from '../../store/theme';
import { useTrust } from '../../store/trust';
import { useView } from '../../store/view';
import { DropAndPaste } from '../library/DropAndPaste';
import { Boundary } from '../ui/Boundary';
import { onDemand } from '../ui/onDemand';
import { Announcements } from './Announcements';
import { Toasts } from './Toasts';
import { TopBar } from './TopBar';
import { Workspace } from './Workspace';

const EmbedBar = onDemand(() => import('../share/EmbedBar'));
const ModelsNotice = onDemand(() => import('../library/ModelsNotice'));

/** Fetching every file for offline use waits this long, so that the first screen comes first. */
const SETTLED_AFTER_MS = 1500;

export function App(): ReactElement {
  const theme = useTheme();
  const readOnly = useView((view) => view.readOnly);
  const modelsAccepted = useTrust((trust) => trust.modelsAccepted);
  // An embedded view whose link was refused has no design to show.
  const hasDesign = useDesign(({ opened }) => opened > 0);
  useLayoutEffect(() => {
    document.documentElement.dataset.theme = theme;
  }, [theme]);
  useEffect(() => {
    if (readOnly || import.meta.env.DEV) return undefined;
    const timer = setTimeout(keepForOffline, SETTLED_AFTER_MS);
    return () => clearTimeout(timer);
  }, [readOnly]);

  return (
    // A short window, as under a high zoom, scrolls instead of squeezing every pane to nothing.
    <div
      className={clsx(
        'flex h-dvh flex-col overflow-hidden',
        !readOnly && '[@media(height<32rem)]:min-h-160',
      )}
    >
      <PageTitle />
      <Boundary>
        {readOnly ? (
          <EmbedBar meanwhile={<div className="h-10.25 shrink-0 border-b" />} />
        ) : (
          <TopBar />
        )}
      </Boundary>
      {!modelsAccepted && <ModelsNotice />}
      {hasDesign && <Workspace />}
      {!readOnly && <DropAndPaste />}
      <Toasts />
      <Announcements />
    </div>
  );
}

function keepForOffline(): void {
  // Plain HTTP and some private windows allow no service worker. Baton then works online only.
  import('../../store/update').then(({ watchForUpdates }) => watchForUpdates()).catch(() => {});
}

function PageTitle(): null {
  const name = useDesign(({ design }) => design.name);
  useLayoutEffect(() => {
    document.title = shellText.pageTitle(name || shellText.untitled);
  }, [name]);
  return null;
}
