import { catalog } from './catalog';

export const commonText = catalog({
  close: 'Close',
  cancel: 'Cancel',
  dismiss: 'Dismiss',
  loading: 'Loading…',
});
