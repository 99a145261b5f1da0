import { useEffect, useRef, type KeyboardEvent, type ReactElement } from 'react';
import { connectionText as text } from '../../i18n/connection';
import { closeConnectionDialog, useConnectionNames, useConnections } from '../../store/connections';
import { useDesign } from '../../store/design';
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

const MOST_MISSING_SHOWN = 6;

/** The connections that the open design's agents name and this device does not have. */
function useMissingNames(): string[] {
  const agents = useDesign(({ design }) => design.agents);
  const known = useConnectionNames();
  const named = new Set(agents.map(({ connection }) => connection?.trim() ?? ''));
  return [...named].filter((name) => name && !known.includes(name)).slice(0, MOST_MISSING_SHOWN);
}

export default function ConnectionDialog(): ReactElement {
  const form = useConnectionForm();
  const { draft } = form;
  const { connections, defaultName } = useConnections();
  const missing = useMissingNames();
  // A first connection has nothing to stand beside, unless the design asks for it by name.
  const isOneOfSeveral = connections.length + missing.length > 0;
  const isDefault = defaultName !== undefined && draft?.replaces === defaultName;

  // A field at fault may have scrolled out of sight, since the buttons stay in view.
  const fields = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (Object.keys(form.faults).length === 0) return;
    const field = fields.current?.querySelector<HTMLElement>('[aria-invalid]');
    field?.focus();
    field?.scrollIntoView({ block: 'start' });
  }, [form.faults]);
  const focusProvider = (): void => fields.current?.querySelector('select')?.focus();

  const saveOnEnter = (event: KeyboardEvent): void => {
    if (!(event.target instanceof HTMLInputElement) || !isSubmitKey(event)) return;
    // The focus returns to the button that opened the dialog, which this key must not press.
    event.preventDefault();
    form.save(true);
  };

  return (
    <Dialog title={text.title} onClose={closeConnectionDialog}>
      <div
        ref={fields}
        role="presentation"
        onKeyDown={saveOnEnter}
        className="flex flex-col gap-3.5 **:scroll-mt-12 **:scroll-mb-36"
      >
        {isOneOfSeveral && (
          <SavedConnections form={form} missing={missing} onRemoved={focusProvider} />
        )}
        <ProviderField form={form} />
        {draft ? (
          <>
            <AddressFields form={form} draft={draft} />
            <ModelField form={form} draft={draft} />
          </>
        ) : (
          <Callout tone="info">{form.device.byHand ? text.aboutByHand : text.aboutDemo}</Callout>
        )}
        <MoreOptions form={form} />
        <div className="sticky -bottom-5 -mx-5 -mb-5 flex flex-wrap items-center gap-2 border-t bg-surface px-5 py-3.5">
          {draft && <ConnectionTest form={form} draft={draft} />}
          <div className="ml-auto flex gap-2">
            {draft && isOneOfSeveral && !isDefault && (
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
