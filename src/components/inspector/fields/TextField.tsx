import { clsx } from 'clsx';
import {
  useId,
  type ChangeEvent,
  type KeyboardEvent,
  type ReactElement,
  type ReactNode,
} from 'react';
import { Field, type ControlProps } from '../../ui/Field';
import { Place } from './Place';
import type { Slot } from './slot';
import { useDraft, type Notation } from './useDraft';

export interface Labelled {
  label: string;
  hint?: ReactNode;
  /** In a row, where the label would repeat and is left to screen readers. */
  bare?: boolean;
}

type FrameProps = Labelled & {
  slot: Slot<unknown>;
  error?: string;
  children: (control: ControlProps) => ReactNode;
};

/** A label, a control and its hint or error, at a place that checks can jump to. */
export function Frame({ slot, label, hint, bare, error, children }: FrameProps): ReactElement {
  return (
    <Place path={slot.path} className={clsx(bare && 'relative [&>div>label]:sr-only')}>
      <Field label={label} hint={hint} error={error}>
        {children}
      </Field>
    </Place>
  );
}

interface TextFieldProps<Value> extends Labelled {
  slot: Slot<Value>;
  notation: Notation<Value>;
  placeholder?: string;
  /** Grows with its text. */
  multiline?: boolean;
  mono?: boolean;
  suggestions?: string[];
}

export function TextField<Value>(props: TextFieldProps<Value>): ReactElement {
  const { slot, notation, placeholder, multiline, mono, suggestions } = props;
  const { text, error, type, settle, discard } = useDraft(slot, notation);
  const listId = useId();
  const typing = {
    value: text,
    placeholder,
    autoComplete: 'off',
    spellCheck: mono ? false : undefined,
    onChange: ({ target }: ChangeEvent<HTMLInputElement | HTMLTextAreaElement>) =>
      type(target.value),
    onBlur: settle,
    onKeyDown({ key, nativeEvent }: KeyboardEvent) {
      if (key === 'Escape' && error && !nativeEvent.isComposing) discard();
    },
  };
  const look = clsx('control', mono && 'font-mono text-xs leading-5');
  return (
    <Frame {...props} error={error}>
      {(control) =>
        multiline ? (
          <textarea
            {...control}
            {...typing}
            className={clsx(look, 'field-sizing-content max-h-60 resize-none')}
          />
        ) : (
          <>
            <input {...control} {...typing} list={suggestions && listId} className={look} />
            {suggestions && (
              <datalist id={listId}>
                {suggestions.map((suggestion) => (
                  <option key={suggestion}>{suggestion}</option>
                ))}
              </datalist>
            )}
          </>
        )
      }
    </Frame>
  );
}
