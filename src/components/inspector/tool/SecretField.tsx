import { useState, type ReactElement } from 'react';
import { namer } from '../../../engine/design/edits';
import { originOf } from '../../../engine/tools/address';
import { secretText } from '../../../i18n/inspector';
import { removeSecret, saveSecret, useSecrets, type SecretProblem } from '../../../store/secrets';
import { Button } from '../../ui/Button';
import { Callout } from '../../ui/Callout';
import { Checkbox, Field } from '../../ui/Field';
import { onSubmitKey } from '../../ui/keys';
import { Flag } from '../fields/Choice';
import { TRIMMED } from '../fields/notations';
import { narrowed, partOf, type Slot } from '../fields/slot';
import { TextField } from '../fields/TextField';

interface SecretFieldProps {
  slot: Slot<string | undefined>;
  address: string;
}

/** The label is filled in for the person, so that no empty field invites a key into the design. */
export function SecretField({ slot, address }: SecretFieldProps): ReactElement {
  const secrets = useSecrets();
  const origin = originOf(address);
  const freeLabel = (): string =>
    namer(
      secrets.map(({ name }) => name),
      '-',
    )(secretText.firstLabel);
  const needed = partOf(slot, 'needed', Boolean(slot.value), (wanted) => {
    const known = secrets.find((secret) => secret.origin === origin);
    return slot.set(wanted ? (known?.name ?? freeLabel()) : undefined);
  });
  return (
    <div className="flex flex-col gap-2">
      <Flag slot={needed} label={secretText.needed} />
      {slot.value && <Secret slot={narrowed(slot, slot.value)} address={address} />}
    </div>
  );
}

function Secret({ slot, address }: { slot: Slot<string>; address: string }): ReactElement {
  const name = slot.value;
  const origin = originOf(address);
  const kept = useSecrets((secrets) => secrets.find((secret) => secret.name === name));
  const label: Slot<string> = {
    ...slot,
    set: (next, mergeKey) => (next ? slot.set(next, mergeKey) : { code: 'empty', path: slot.path }),
  };
  return (
    <div className="flex flex-col gap-3 rounded-lg border p-2.5 text-xs">
      {kept && (
        <Callout
          tone={kept.origin === origin ? 'ok' : 'warning'}
          role="status"
          actions={
            <Button size="small" onClick={() => removeSecret(kept.name)}>
              {secretText.forget}
            </Button>
          }
        >
          {kept.origin === origin
            ? secretText.kept(kept.origin, kept.remember)
            : secretText.elsewhere(kept.origin)}
        </Callout>
      )}
      {!kept && <NewSecret name={name} address={address} />}
      <TextField
        mono
        slot={label}
        notation={TRIMMED}
        label={secretText.label}
        hint={secretText.hint}
      />
    </div>
  );
}

function NewSecret({ name, address }: { name: string; address: string }): ReactElement {
  const [value, setValue] = useState('');
  const [remember, setRemember] = useState(false);
  const [problem, setProblem] = useState<SecretProblem>();
  const origin = originOf(address);
  const keep = (): void => setProblem(saveSecret({ name, origin: address, value, remember }));
  return (
    <div className="flex flex-col gap-2">
      <Field
        label={secretText.value}
        hint={origin && secretText.onlyTo(origin)}
        error={problem && secretText.problems[problem]}
      >
        {(control) => (
          <input
            {...control}
            type="password"
            autoComplete="off"
            value={value}
            onChange={({ target }) => setValue(target.value)}
            onKeyDown={onSubmitKey(keep)}
          />
        )}
      </Field>
      <Checkbox
        label={secretText.remember}
        hint={secretText.rememberHint}
        checked={remember}
        onChange={({ target }) => setRemember(target.checked)}
      />
      <Button size="small" className="w-fit" onClick={keep}>
        {secretText.keep}
      </Button>
    </div>
  );
}
