import { updateText } from '../i18n/update';
import { reportCrash } from './crash';
import { showToast } from './toasts';

/** Keeps the app's files for offline use, and says when a new version of them is waiting. */
export async function watchForUpdates(): Promise<void> {
  const { serviceWorker } = navigator;
  await serviceWorker.register('./serviceWorker.js');
  const registration = await serviceWorker.ready;

  const apply = (): void =>
    void import('./updateNow')
      .then(({ updateNow }) => updateNow(registration))
      .then((obstacle) => obstacle && offer(updateText.notYet, updateText.obstacle[obstacle]))
      .catch(reportCrash);
  const offer = (title: string, line: string): void => {
    const action = { label: updateText.apply, run: apply };
    showToast({ topic: 'update', tone: 'info', title, lines: [line], action });
  };
  const announce = (): void => {
    // After a forced reload no worker controls the page, and it is the new version already.
    if (registration.waiting && serviceWorker.controller) offer(updateText.ready, updateText.waits);
  };
  const follow = (): void => registration.installing?.addEventListener('statechange', announce);

  announce();
  follow();
  registration.addEventListener('updatefound', follow);
  document.addEventListener('visibilitychange', () => {
    if (document.hidden) return;
    announce();
    // This fails while offline, which is no news.
    registration.update().catch(() => {});
  });
}
