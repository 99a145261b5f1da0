import { useState, type ReactElement } from 'react';
import { originOf } from '../../../engine/tools/address';
import { secretText } from '../../../i18n/inspector';
import { removeSecret, saveSecret, useSecrets, type SecretProblem } from '../../../store/secrets';
import { Button } from '../../ui/Button';
import { Callout } from '../../ui/Callout';
import { Checkbox, Field } from '../../ui/Field';
import { isSubmitKey } from '../../ui/keys';
import { optional, TRIMMED } from '../fields/notations';
import type { Slot } from '../fields/slot';
import { TextField } from '../fields/TextField';

interface SecretFieldProps {
  slot: Slot<string | undefined>;
  address: string;
}

/** The design holds only what the secret is called. Its value stays on this device. */
export function SecretField({ slot, address }: SecretFieldProps): ReactElement {
  const secrets = useSecrets();
  const origin = originOf(address);
  const name = slot.value;
  const kept = secrets.find((secret) => secret.name === name);
  return (
    <div className="flex flex-col gap-2">
      <TextField
        mono
        slot={slot}
        notation={optional(TRIMMED)}
        label={secretText.label}
        placeholder={secretText.none}
        hint={secretText.hint}
        suggestions={secrets.flatMap((secret) => (secret.origin === origin ? secret.name : []))}
      />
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
      {name && !kept && <NewSecret name={name} address={address} />}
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
    <div className="flex flex-col gap-2 rounded-lg border p-2.5 text-xs">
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
            onKeyDown={(event) => isSubmitKey(event) && keep()}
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
