import { useState, type ReactElement } from 'react';
import { asText, jsonTypeOf, parseJson, type Json } from '../../engine/json';
import { variablesText } from '../../i18n/variables';
import { setVariable } from '../../store/running';
import { Checkbox, Field } from '../ui/Field';
import { onSubmitKey } from '../ui/keys';

interface Props {
  name: string;
  value: Json;
  hint: string;
  disabled: boolean;
}

export function VariableField(props: Props): ReactElement {
  const { name, value, hint, disabled } = props;
  if (typeof value !== 'boolean') return <TypedValue {...props} />;
  return (
    <Checkbox
      label={name}
      hint={hint}
      checked={value}
      disabled={disabled}
      onChange={() => setVariable(name, !value)}
    />
  );
}

/** Applied on Enter or on leaving the field, so that the log gets one change and not one a key. */
function TypedValue({ name, value, hint, disabled }: Props): ReactElement {
  const [draft, setDraft] = useState<{ text: string; over: Json }>();
  // A change from a tool replaces what was typed.
  const text = draft?.over === value ? draft.text : asText(value);
  const type = jsonTypeOf(value);
  const typed = type === 'string' ? text : parseJson(text);
  const isValid = typed !== undefined && (type === 'null' || jsonTypeOf(typed) === type);
  const apply = (): void => {
    if (!isValid || text === asText(value)) return;
    setVariable(name, typed);
    setDraft(undefined);
  };
  return (
    <Field label={name} hint={hint} error={isValid ? undefined : variablesText.wrongType(type)}>
      {(control) => (
        <textarea
          {...control}
          className="control field-sizing-content max-h-40 resize-none"
          rows={1}
          value={text}
          disabled={disabled}
          onChange={(event) => setDraft({ text: event.target.value, over: value })}
          onBlur={apply}
          onKeyDown={onSubmitKey(apply)}
        />
      )}
    </Field>
  );
}
