import { StrictMode, type ReactElement } from 'react';
import { createRoot } from 'react-dom/client';
import { App } from './components/shell/App';
import { restoreLanguage, useLanguage } from './store/language';
import { startUp } from './store/startUp';
import './styles.css';

/** Mounts the screen anew in each language, memoised parts too. Work and runs live in the stores. */
function TranslatedApp(): ReactElement {
  return <App key={useLanguage(({ language }) => language)} />;
}

// The language comes first, because opening a link can already raise an error.
void restoreLanguage()
  .then(startUp)
  .finally(() => {
    createRoot(document.getElementById('root') as HTMLElement).render(
      <StrictMode>
        <TranslatedApp />
      </StrictMode>,
    );
  });
