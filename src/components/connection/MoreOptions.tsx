import { useState, type ReactElement } from 'react';
import type { Api } from '../../engine/model/presets';
import { connectionText as text } from '../../i18n/connection';
import { Checkbox, Field } from '../ui/Field';
import type { ConnectionForm, DraftProps } from './useConnectionForm';

export function MoreOptions({ form }: { form: ConnectionForm }): ReactElement {
  const { draft, device, faults } = form;
  const [open, setOpen] = useState(device.override);
  if (!open && (faults.name || faults.callCap)) setOpen(true);
  return (
    <details open={open} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary className="w-fit rounded text-xs font-medium text-muted">{text.more}</summary>
      <div className="mt-3 flex flex-col gap-3.5">
        {draft && <Identity form={form} draft={draft} />}
        <Checkbox
          label={text.override}
          hint={text.overrideHint}
          checked={device.override}
          onChange={({ target }) => form.editDevice({ override: target.checked })}
        />
        <Field
          label={text.callCap}
          hint={text.callCapHint}
          error={faults.callCap && text.faults.callCap}
        >
          {(control) => (
            <input
              {...control}
              type="number"
              min={1}
              className="control max-w-28"
              value={device.callCap}
              onChange={({ target }) => form.editDevice({ callCap: target.value })}
            />
          )}
        </Field>
      </div>
    </details>
  );
}

function Identity({ form, draft }: DraftProps): ReactElement {
  const fault = form.faults.name;
  return (
    <div className="grid gap-3.5 sm:grid-cols-2">
      <Field label={text.label} hint={text.labelHint} error={fault && text.faults.name[fault]}>
        {(control) => (
          <input
            {...control}
            autoComplete="off"
            value={draft.name}
            onChange={({ target }) => form.edit({ name: target.value })}
          />
        )}
      </Field>
      <Field label={text.api}>
        {(control) => (
          <select
            {...control}
            value={draft.api}
            onChange={({ target }) => form.edit({ api: target.value as Api })}
          >
            {Object.entries(text.apis).map(([api, label]) => (
              <option key={api} value={api}>
                {label}
              </option>
            ))}
          </select>
        )}
      </Field>
    </div>
  );
}
