import { catalog } from './catalog';

export const commonText = catalog('commonText', {
  close: 'Close',
  cancel: 'Cancel',
  dismiss: 'Dismiss',
  copied: 'Copied',
  notCopied: 'Not allowed: copy it by hand',
  notLoaded: 'Not loaded. Reload the page to try again.',
  loading: 'Loading…',
});
