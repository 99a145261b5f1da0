import { Braces, List, Plus } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import {
  addParameter,
  describeParameter,
  fitsForm,
  limitParameter,
  PARAMETER_TYPES,
  formOf,
  propertiesOf,
  removeParameter,
  renameParameter,
  requireParameter,
  retypeParameter,
  type Parameter,
} from '../../../engine/design/parameters';
import type { JsonObject } from '../../../engine/json';
import { schemaText } from '../../../i18n/inspector';
import { seekField, useInspector } from '../../../store/inspector';
import { Button } from '../../ui/Button';
import { Choice, Flag, type Option } from './Choice';
import { CodeField } from './CodeField';
import { KeyField } from './KeyField';
import { COMMA_LIST, JSON_OBJECT, optional, PROSE } from './notations';
import { FieldsRow, Remover, Rows, Section } from './Rows';
import { itemAt, partOf, type Slot } from './slot';
import { TextField } from './TextField';

const SCHEMA = optional(JSON_OBJECT);

interface SchemaFieldProps {
  slot: Slot<JsonObject | undefined>;
  title?: string;
  hint?: string;
}

/** A form for the usual cases, over the JSON Schema that is the truth. */
export function SchemaField({ slot, title, hint }: SchemaFieldProps): ReactElement {
  const schema = slot.value ?? {};
  const [asJson, setAsJson] = useState(false);
  // A check only ever points at what the form could not have written.
  const isSought = useInspector(({ sought }) => sought?.join() === slot.path.join());
  if (!asJson && (isSought || !fitsForm(schema))) setAsJson(true);

  const add = (): void => {
    slot.set(addParameter(schema));
    seekField([...slot.path, formOf(schema).length, 'key']);
  };
  const actions = (
    <>
      {!asJson && (
        <Button size="small" icon={Plus} onClick={add}>
          {schemaText.add}
        </Button>
      )}
      <Button
        size="small"
        variant="ghost"
        icon={asJson ? List : Braces}
        disabled={!fitsForm(schema)}
        className="ml-auto text-muted"
        onClick={() => setAsJson(!asJson)}
      >
        {asJson ? schemaText.asForm : schemaText.asJson}
      </Button>
    </>
  );
  return (
    <Section title={title} path={slot.path} hint={hint} actions={actions}>
      {asJson ? (
        <CodeField bare slot={slot} notation={SCHEMA} language="json" label={schemaText.json} />
      ) : (
        <Rows items={formOf(schema)}>
          {(parameter, index) => (
            <ParameterRow key={index} slot={slot} row={itemAt(slot, index, parameter)} />
          )}
        </Rows>
      )}
    </Section>
  );
}

interface ParameterRowProps {
  slot: Slot<JsonObject | undefined>;
  row: Slot<Parameter>;
}

function ParameterRow({ slot, row }: ParameterRowProps): ReactElement {
  const schema = slot.value ?? {};
  const { name, type, description, required, choices } = row.value;
  const part = <Value,>(
    key: string,
    value: Value,
    edit: (schema: JsonObject, name: string, value: Value) => JsonObject,
  ): Slot<Value> =>
    partOf(row, key, value, (next, mergeKey) => slot.set(edit(schema, name, next), mergeKey));
  const types: Option<Parameter['type']>[] = type
    ? PARAMETER_TYPES.map((each) => [each, schemaText.types[each]])
    : [[undefined, schemaText.custom]];

  return (
    <FieldsRow
      remover={<Remover what={name} onClick={() => slot.set(removeParameter(schema, name))} />}
    >
      <div className="grid grid-cols-[1fr_8.5rem] gap-2">
        <KeyField
          label={schemaText.key}
          row={row}
          name={name}
          within={propertiesOf(schema)}
          onRename={(to, mergeKey) => slot.set(renameParameter(schema, name, to), mergeKey)}
        />
        <Choice
          bare
          label={schemaText.type}
          disabled={!type}
          options={types}
          slot={part('type', type, (_, __, next = 'text') => retypeParameter(schema, name, next))}
        />
      </div>
      <TextField
        bare
        multiline
        label={schemaText.meaning}
        placeholder={schemaText.meaning}
        slot={part('description', description, describeParameter)}
        notation={PROSE}
      />
      <div className="grid grid-cols-[auto_1fr] items-center gap-3 text-xs">
        <Flag label={schemaText.required} slot={part('required', required, requireParameter)} />
        {type === 'text' && (
          <TextField
            bare
            label={schemaText.choices}
            placeholder={schemaText.choicesExample}
            slot={part('choices', choices, limitParameter)}
            notation={COMMA_LIST}
          />
        )}
      </div>
    </FieldsRow>
  );
}
