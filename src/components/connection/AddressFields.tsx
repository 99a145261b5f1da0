import { Eye, EyeOff, LogIn } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { PRESETS } from '../../engine/model/presets';
import { connectionText as text } from '../../i18n/connection';
import { keyOf, type Draft } from '../../store/connectionDraft';
import { reportCrash } from '../../store/crash';
import { Button, IconButton } from '../ui/Button';
import { Callout } from '../ui/Callout';
import { Checkbox, Field } from '../ui/Field';
import type { DraftProps } from './useConnectionForm';
import { VERBATIM } from './verbatim';

export function AddressFields({ form, draft }: DraftProps): ReactElement {
  const fault = form.faults.baseUrl;
  return (
    <>
      <Field label={text.baseUrl} error={fault && text.faults.baseUrl[fault]}>
        {(control) => (
          <input
            {...control}
            {...VERBATIM}
            inputMode="url"
            placeholder={draft.provider === 'azure' ? text.azureExample : text.baseUrlExample}
            value={draft.baseUrl}
            onChange={({ target }) => form.edit({ baseUrl: target.value })}
          />
        )}
      </Field>
      <KeyField form={form} draft={draft} />
      {draft.provider === 'openrouter' && !keyOf(draft) && <SignIn form={form} />}
      <Checkbox
        label={text.remember}
        hint={text.rememberHint(location.origin)}
        checked={draft.remember}
        onChange={({ target }) => form.edit({ remember: target.checked })}
      />
    </>
  );
}

function keyHint(draft: Draft): string {
  return draft.earlier?.key && draft.typedKey === undefined && !keyOf(draft)
    ? text.keyDropped
    : text.keyStays;
}

function KeyField({ form, draft }: DraftProps): ReactElement {
  const [revealed, setRevealed] = useState(false);
  const { keyUrl } = PRESETS[draft.provider];
  const fault = form.faults.key;
  return (
    <div className="relative">
      <Field label={text.key} hint={keyHint(draft)} error={fault && text.faults.key[fault]}>
        {(control) => (
          <div className="flex items-center gap-1.5">
            <input
              {...control}
              {...VERBATIM}
              type={revealed ? 'text' : 'password'}
              placeholder={keyUrl ? undefined : text.keyOptional}
              value={keyOf(draft)}
              onChange={({ target }) => form.edit({ typedKey: target.value })}
            />
            <IconButton
              icon={revealed ? EyeOff : Eye}
              label={text.reveal}
              aria-pressed={revealed}
              onClick={() => setRevealed(!revealed)}
            />
          </div>
        )}
      </Field>
      {keyUrl && (
        <a
          href={keyUrl}
          target="_blank"
          rel="noreferrer"
          className="absolute top-0 right-0 text-xs text-accent underline"
        >
          {text.getKey}
        </a>
      )}
    </div>
  );
}

function SignIn({ form }: Pick<DraftProps, 'form'>): ReactElement {
  const [impossible, setImpossible] = useState(false);
  const start = async (): Promise<void> => {
    const connection = form.read('name');
    if (!connection) return;
    const { signIn } = await import('../../store/signIn');
    setImpossible(!(await signIn(connection)));
  };
  return (
    <>
      <Button icon={LogIn} onClick={() => void start().catch(reportCrash)} className="self-start">
        {text.signIn.button}
      </Button>
      {impossible && <Callout tone="error">{text.signIn.impossible}</Callout>}
    </>
  );
}
