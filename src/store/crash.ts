import { messageOf } from '../engine/messageOf';
import { shellText } from '../i18n/shell';
import { showToast } from './toasts';

/** For work that nobody awaits, such as a part of the app that failed to load. */
export function reportCrash(error: unknown): void {
  const title = shellText.crashed(messageOf(error));
  showToast({ topic: 'import', tone: 'error', title });
}
