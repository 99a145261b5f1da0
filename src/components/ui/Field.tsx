import { useId, type ComponentProps, type ReactElement, type ReactNode } from 'react';

/** Spread these on the field's input, select or textarea. */
export interface ControlProps {
  id: string;
  className: string;
  'aria-describedby': string | undefined;
  'aria-invalid': true | undefined;
}

interface FieldProps {
  label: string;
  hint?: ReactNode;
  error?: string;
  children: (control: ControlProps) => ReactNode;
}

export function Field({ label, hint, error, children }: FieldProps): ReactElement {
  const id = useId();
  const noteId = error || hint ? `${id}-note` : undefined;
  return (
    <div className="flex min-w-0 flex-col gap-1">
      <label htmlFor={id} className="text-xs font-medium">
        {label}
      </label>
      {children({
        id,
        className: 'control',
        'aria-describedby': noteId,
        'aria-invalid': error ? true : undefined,
      })}
      {error ? (
        <p id={noteId} role="alert" className="text-xs text-danger first-letter:uppercase">
          {error}
        </p>
      ) : (
        hint && (
          <p id={noteId} className="text-xs text-muted">
            {hint}
          </p>
        )
      )}
    </div>
  );
}

type CheckboxProps = ComponentProps<'input'> & { label: string; hint?: ReactNode };

export function Checkbox({ label, hint, ...rest }: CheckboxProps): ReactElement {
  const hintId = useId();
  return (
    <div>
      <label className="flex w-fit items-center gap-2">
        <input
          type="checkbox"
          className="size-4 shrink-0"
          aria-describedby={hint ? hintId : undefined}
          {...rest}
        />
        {label}
      </label>
      {hint && (
        <p id={hintId} className="mt-0.5 pl-6 text-xs text-muted">
          {hint}
        </p>
      )}
    </div>
  );
}
