import type { KeyboardEvent, ReactElement } from 'react';
import { connectionText as text } from '../../i18n/connection';
import { closeConnectionDialog, useConnections } from '../../store/connections';
import { Button } from '../ui/Button';
import { Callout } from '../ui/Callout';
import { Dialog } from '../ui/Dialog';
import { isSubmitKey } from '../ui/keys';
import { AddressFields } from './AddressFields';
import { ConnectionTest } from './ConnectionTest';
import { ModelField } from './ModelField';
import { MoreOptions } from './MoreOptions';
import { ProviderField } from './ProviderField';
import { SavedConnections } from './SavedConnections';
import { useConnectionForm } from './useConnectionForm';

export default function ConnectionDialog(): ReactElement {
  const form = useConnectionForm();
  const { draft } = form;
  const defaultName = useConnections((setup) => setup.defaultName);

  const saveOnEnter = (event: KeyboardEvent): void => {
    if (!(event.target instanceof HTMLInputElement) || !isSubmitKey(event)) return;
    // The focus returns to the button that opened the dialog, which this key must not press.
    event.preventDefault();
    form.save(true);
  };

  return (
    <Dialog title={text.title} onClose={closeConnectionDialog}>
      <div role="presentation" onKeyDown={saveOnEnter} className="flex flex-col gap-3.5">
        <SavedConnections form={form} />
        <ProviderField form={form} />
        {draft ? (
          <>
            <AddressFields form={form} draft={draft} />
            <ModelField form={form} draft={draft} />
          </>
        ) : (
          <Callout tone="info">{text.aboutDemo}</Callout>
        )}
        <MoreOptions form={form} />
        <div className="flex flex-wrap items-center gap-2">
          {draft && <ConnectionTest form={form} draft={draft} />}
          <div className="ml-auto flex gap-2">
            {draft && defaultName !== undefined && draft.replaces !== defaultName && (
              <Button onClick={() => form.save(false)}>{text.keep}</Button>
            )}
            <Button variant="primary" onClick={() => form.save(true)}>
              {text.save}
            </Button>
          </div>
        </div>
      </div>
    </Dialog>
  );
}
