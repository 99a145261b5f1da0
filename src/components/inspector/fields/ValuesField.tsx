import { Plus } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { namer } from '../../../engine/design/edits';
import { withKeyRenamed, withoutKeys } from '../../../engine/design/keys';
import { asText, jsonTypeOf, parseJson, type Json, type JsonObject } from '../../../engine/json';
import { valuesText } from '../../../i18n/inspector';
import { seekField } from '../../../store/inspector';
import { Button } from '../../ui/Button';
import { Choice, optionsOf } from './Choice';
import { KeyField } from './KeyField';
import { JSON_VALUE, NUMBER, PROSE } from './notations';
import { FieldsRow, Remover, Rows, Section } from './Rows';
import { itemAt, narrowed, partOf, type Slot } from './slot';
import { TextField, type Labelled } from './TextField';

type ValueType = keyof typeof valuesText.types;

function typeOf(value: Json): ValueType {
  const type = jsonTypeOf(value);
  return type === 'string' || type === 'number' || type === 'boolean' ? type : 'json';
}

function converted(value: Json, type: ValueType): Json {
  const meant = typeof value === 'string' ? (parseJson(value) ?? value) : value;
  if (type === 'string') return asText(value);
  if (type === 'number') return Number(meant) || 0;
  if (type === 'boolean') return Boolean(meant);
  return meant === '' ? {} : meant;
}

/** The type that a value is edited as. JSON stays JSON while a number or a text is typed in it. */
export function useValueType(slot: Slot<Json>): Slot<ValueType> {
  const [asJson, setAsJson] = useState(typeOf(slot.value) === 'json');
  if (!asJson && typeOf(slot.value) === 'json') setAsJson(true);
  // Arrow keys pass through the other types, so each is made from the value as it was last typed.
  const [last, setLast] = useState<{ typed: Json; made: Json }>();
  return partOf(slot, 'type', asJson ? 'json' : typeOf(slot.value), (type) => {
    const typed = last?.made === slot.value ? last.typed : slot.value;
    const made = converted(typed, type);
    setLast({ typed, made });
    setAsJson(type === 'json');
    return slot.set(made);
  });
}

type ValueFieldProps = Labelled & { slot: Slot<Json>; type: ValueType };

export function ValueField({ slot, type, ...labels }: ValueFieldProps): ReactElement {
  const { value } = slot;
  if (type !== 'json' && typeof value === 'string') {
    return (
      <TextField key={type} {...labels} multiline slot={narrowed(slot, value)} notation={PROSE} />
    );
  }
  if (type !== 'json' && typeof value === 'number') {
    return <TextField key={type} {...labels} slot={narrowed(slot, value)} notation={NUMBER} />;
  }
  if (type !== 'json' && typeof value === 'boolean') {
    const options = [true, false].map((flag) => [flag, String(flag)] as const);
    return <Choice {...labels} slot={narrowed<Json, boolean>(slot, value)} options={options} />;
  }
  return <TextField key={type} {...labels} multiline mono slot={slot} notation={JSON_VALUE} />;
}

interface ValuesFieldProps {
  slot: Slot<JsonObject>;
  title?: string;
  hint: string;
  /** Variables that exist elsewhere, to suggest. */
  known?: string[];
}

/** Variables with their values: the starting ones, or those that a tool or a handoff sets. */
export function ValuesField({ slot, title, hint, known }: ValuesFieldProps): ReactElement {
  const add = (): void => {
    const name = namer(Object.keys(slot.value), '_')('variable');
    slot.set({ ...slot.value, [name]: '' });
    seekField([...slot.path, Object.keys(slot.value).length, 'key']);
  };
  const adder = (
    <Button size="small" icon={Plus} onClick={add}>
      {valuesText.add}
    </Button>
  );
  return (
    <Section title={title} path={slot.path} hint={hint} actions={adder}>
      <Rows items={Object.entries(slot.value)}>
        {([name, value], index) => (
          // The count is in the key, so that no row inherits the state of a removed one.
          <ValueRow
            key={`${index}/${Object.keys(slot.value).length}`}
            all={slot}
            name={name}
            row={itemAt(slot, index, value)}
            known={known}
          />
        )}
      </Rows>
    </Section>
  );
}

interface ValueRowProps {
  all: Slot<JsonObject>;
  row: Slot<Json>;
  name: string;
  known: string[] | undefined;
}

function ValueRow({ all, row, name, known }: ValueRowProps): ReactElement {
  const value = partOf(row, 'value', row.value, (next, mergeKey) =>
    all.set({ ...all.value, [name]: next }, mergeKey),
  );
  const type = useValueType(value);
  const [isNew, setNew] = useState(row.value === '');
  // As a text, `false` would open every gate that requires it.
  const takeFlag = (): void => {
    const typed = asText(value.value).trim().toLowerCase();
    if (type.value !== 'string' || (typed !== 'true' && typed !== 'false')) return;
    value.set(typed === 'true', value.key);
    setNew(false);
  };
  return (
    <FieldsRow
      remover={<Remover what={name} onClick={() => all.set(withoutKeys(all.value, [name]))} />}
    >
      <div className="grid grid-cols-[1fr_7.5rem] gap-2">
        <KeyField
          label={valuesText.variable}
          row={row}
          name={name}
          within={all.value}
          suggestions={known}
          onRename={(to, mergeKey) => all.set(withKeyRenamed(all.value, name, to), mergeKey)}
        />
        <Choice bare slot={type} label={valuesText.type} options={optionsOf(valuesText.types)} />
      </div>
      <div role="presentation" onBlur={isNew ? takeFlag : undefined}>
        <ValueField bare slot={value} type={type.value} label={valuesText.value} />
      </div>
    </FieldsRow>
  );
}
