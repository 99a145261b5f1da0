import type { ReactElement } from 'react';
import type { ModelRequest } from '../../engine/model/model';
import { pausingText } from '../../i18n/pausing';
import { RequestView } from '../timeline/RequestView';
import { Disclosure } from '../ui/Disclosure';

/** The request that a waiting run has in hand. */
export function RequestFold({ request }: { request: ModelRequest }): ReactElement {
  return (
    <Disclosure summary={pausingText.sees} className="mb-1 text-muted">
      <RequestView request={request} />
    </Disclosure>
  );
}
