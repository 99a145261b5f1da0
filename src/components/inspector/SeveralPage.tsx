import { Copy, Users } from 'lucide-react';
import type { ReactElement } from 'react';
import { severalText } from '../../i18n/inspector';
import { duplicateSelection, groupSelection, removeSelection } from '../../store/editing';
import { openHolder } from '../../store/inspector';
import type { Selection } from '../../store/view';
import { Button } from '../ui/Button';
import { HolderTag, LinkRow, Rows } from './fields/Rows';
import { Page } from './Page';

export function SeveralPage({ selection }: { selection: Selection }): ReactElement {
  const { holders, handoffs } = selection;
  return (
    <Page
      title={severalText.title(holders.length, handoffs.length)}
      remove={{ label: severalText.remove, run: () => removeSelection(selection) }}
    >
      {holders.length > 0 && (
        <div className="flex gap-2">
          <Button size="small" icon={Users} onClick={groupSelection}>
            {severalText.group}
          </Button>
          <Button size="small" icon={Copy} onClick={duplicateSelection}>
            {severalText.duplicate}
          </Button>
        </div>
      )}
      <Rows items={holders}>
        {(id) => (
          <LinkRow key={id} onOpen={() => openHolder(id)}>
            <HolderTag id={id} />
          </LinkRow>
        )}
      </Rows>
      <p className="text-xs text-muted">{severalText.hint}</p>
    </Page>
  );
}
