import type { ReactElement } from 'react';
import { commonText } from '../../i18n/common';
import { useHasLoadFailed } from '../../store/crash';

/** Stands in a pane that is on its way. It fades in late, so a quick load shows no flash. */
export function Loading(): ReactElement {
  return (
    <p className="m-auto p-4 text-muted transition-opacity delay-200 starting:opacity-0">
      {useHasLoadFailed() ? commonText.notLoaded : commonText.loading}
    </p>
  );
}
