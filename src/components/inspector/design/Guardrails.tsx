import { Plus } from 'lucide-react';
import type { ReactElement } from 'react';
import { nameOf } from '../../../engine/design/graph';
import type { Guardrail } from '../../../engine/design/schema';
import { guardrailText, inspectorText } from '../../../i18n/inspector';
import { openHolder, seekField } from '../../../store/inspector';
import { Button } from '../../ui/Button';
import { Choice, holdersBut, optionsOf, Picker } from '../fields/Choice';
import { ScriptField } from '../fields/CodeField';
import { Fold } from '../fields/Fold';
import { KindChoice, type Starters } from '../fields/KindChoice';
import { LINES, PROSE } from '../fields/notations';
import { FieldsRow, HolderTag, LinkRow, Remover, Rows, Section } from '../fields/Rows';
import { at, itemAt, narrowed, orBlank, remove, type Slot, type Subject } from '../fields/slot';
import { TextField } from '../fields/TextField';
import { SNIPPETS } from '../snippets';

function starters(): Starters<Guardrail> {
  return {
    keywords: { words: [] },
    script: { code: SNIPPETS.guardrail() },
    model: { prompt: '' },
  };
}

export function Guardrails({ design, slot }: Subject<Guardrail[]>): ReactElement {
  const all = slot.value;
  const add = (): void => {
    slot.set([...all, { on: 'input', kind: 'keywords', words: [] }]);
    seekField([...slot.path, all.length, 'words']);
  };
  const adder = (
    <Button size="small" icon={Plus} onClick={add}>
      {guardrailText.add}
    </Button>
  );
  return (
    <Fold title={guardrailText.title} summary={guardrailText.summary(all.length)} covers={[slot]}>
      <Section path={slot.path} hint={guardrailText.hint} actions={adder}>
        <Rows items={all}>
          {(guardrail, index) => (
            <GuardrailRow
              key={`${index}/${all.length}`}
              design={design}
              slot={itemAt(slot, index, guardrail)}
              what={guardrailText.one(index + 1)}
            />
          )}
        </Rows>
      </Section>
    </Fold>
  );
}

function GuardrailRow({ design, slot, what }: Subject<Guardrail> & { what: string }): ReactElement {
  return (
    <FieldsRow remover={<Remover what={what} onClick={() => remove(slot)} />}>
      <div className="grid grid-cols-2 gap-2">
        <Choice
          slot={at(slot, 'on')}
          label={guardrailText.on}
          options={optionsOf(guardrailText.sides)}
        />
        <KindChoice
          slot={slot}
          label={guardrailText.kind}
          kinds={guardrailText.kinds}
          starters={starters()}
        />
      </div>
      <Test slot={slot} />
      <TextField
        multiline
        slot={orBlank(at(slot, 'message'), '')}
        notation={PROSE}
        label={guardrailText.message}
        placeholder={guardrailText.messageExample}
      />
      <Scope design={design} slot={orBlank(at(slot, 'agents'), [])} />
    </FieldsRow>
  );
}

function Test({ slot }: { slot: Slot<Guardrail> }): ReactElement {
  const guardrail = slot.value;
  switch (guardrail.kind) {
    case 'keywords':
      return (
        <TextField
          key="words"
          multiline
          slot={at(narrowed(slot, guardrail), 'words')}
          notation={LINES}
          label={guardrailText.words}
          hint={guardrailText.wordsHint}
        />
      );
    case 'script':
      return (
        <ScriptField slot={at(narrowed(slot, guardrail), 'code')} label={inspectorText.code} />
      );
    case 'model':
      return (
        <TextField
          key="prompt"
          multiline
          slot={at(narrowed(slot, guardrail), 'prompt')}
          notation={PROSE}
          label={guardrailText.prompt}
          placeholder={guardrailText.promptExample}
        />
      );
  }
}

function Scope({ design, slot }: Subject<string[]>): ReactElement {
  const ids = slot.value;
  const adder = (
    <Picker
      label={guardrailText.limit}
      options={holdersBut(design, ids)}
      onPick={(id) => slot.set([...ids, id])}
    />
  );
  return (
    <Section
      title={ids.length > 0 ? guardrailText.only : guardrailText.everyone}
      path={slot.path}
      actions={adder}
    >
      <Rows items={ids}>
        {(id, index) => (
          <LinkRow
            key={index}
            onOpen={() => openHolder(id)}
            actions={
              <Remover
                what={nameOf(design, id)}
                onClick={() => slot.set(ids.toSpliced(index, 1))}
              />
            }
          >
            <HolderTag id={id} />
          </LinkRow>
        )}
      </Rows>
    </Section>
  );
}
