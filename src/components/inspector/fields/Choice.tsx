import { memo, type KeyboardEvent, type ReactElement } from 'react';
import { holdersOf } from '../../../engine/design/graph';
import type { Design, Holder } from '../../../engine/design/schema';
import type { Problem } from '../../../engine/input/problem';
import { Checkbox, Field } from '../../ui/Field';
import { Place } from './Place';
import type { Slot } from './slot';
import { Frame, type Labelled } from './TextField';
import { useRefusal } from './useRefusal';

export type Option<Value> = readonly [value: Value, label: string];

export function optionsOf<Value extends string>(labels: Record<Value, string>): Option<Value>[] {
  return Object.entries(labels) as [Value, string][];
}

export function holderOptions(holders: Holder[]): Option<string>[] {
  return holders.map(({ id, name }) => [id, name]);
}

export function holdersBut(design: Design, ids: string[]): Option<string>[] {
  const skipped = new Set(ids);
  return holderOptions(holdersOf(design).filter(({ id }) => !skipped.has(id)));
}

type Plain = string | boolean | undefined;

// A list of agents is long, and is the same after nearly every keystroke.
const Options = memo(
  ({ options }: { options: Option<Plain>[] }) =>
    options.map(([value, label]) => (
      <option key={String(value ?? '')} value={String(value ?? '')}>
        {label}
      </option>
    )),
  ({ options: before }, { options }) =>
    before.length === options.length &&
    options.every(([value, label], i) => value === before[i]?.[0] && label === before[i]?.[1]),
);

interface ChoiceProps<Value> extends Labelled {
  slot: Slot<Value>;
  options: Option<NoInfer<Value>>[];
  disabled?: boolean;
}

export function Choice<Value extends Plain>(props: ChoiceProps<Value>): ReactElement {
  const { slot, disabled } = props;
  const [error, report] = useRefusal();
  // A file may hold a value that is not on offer, and the field has to show the truth.
  const offered = props.options.some(([value]) => value === slot.value);
  const options: Option<Value>[] = offered
    ? props.options
    : [...props.options, [slot.value, String(slot.value)]];
  return (
    <Frame {...props} error={error}>
      {(control) => (
        <select
          {...control}
          disabled={disabled}
          value={String(slot.value ?? '')}
          onChange={({ target }) => {
            const picked = options[target.selectedIndex];
            if (picked) report(slot.set(picked[0]));
          }}
        >
          <Options options={options} />
        </select>
      )}
    </Frame>
  );
}

interface PickerProps {
  label: string;
  options: Option<string>[];
  onPick: (value: string) => Problem | undefined | void;
}

/** On a closed select, an arrow or a letter would pick at once. */
function openInstead(event: KeyboardEvent<HTMLSelectElement>): void {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  if (!/^(?:Arrow.+|Page.+|Home|End|\S)$/.test(event.key)) return;
  event.preventDefault();
  event.currentTarget.showPicker();
}

/** A select that acts on what is picked, and holds no value. */
export function Picker({ label, options, onPick }: PickerProps): ReactElement | null {
  const [error, report] = useRefusal();
  if (options.length === 0) return null;
  return (
    <div className="relative min-w-0 flex-1 [&_label]:sr-only">
      <Field label={label} error={error}>
        {(control) => (
          <select
            {...control}
            value=""
            className="control h-7 py-0 text-xs"
            onKeyDown={openInstead}
            onChange={({ target }) => report(onPick(target.value) ?? undefined)}
          >
            <option value="" hidden>
              {label}
            </option>
            <Options options={options} />
          </select>
        )}
      </Field>
    </div>
  );
}

export function Flag({ slot, label, hint }: Labelled & { slot: Slot<boolean> }): ReactElement {
  return (
    <Place path={slot.path}>
      <Checkbox
        label={label}
        hint={hint}
        checked={slot.value}
        onChange={({ target }) => slot.set(target.checked)}
      />
    </Place>
  );
}
