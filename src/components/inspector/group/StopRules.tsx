import { Plus } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Group } from '../../../engine/design/schema';
import { groupText } from '../../../i18n/inspector';
import { seekField } from '../../../store/inspector';
import { Button } from '../../ui/Button';
import { ScriptField } from '../fields/CodeField';
import { TRIMMED } from '../fields/notations';
import { FieldsRow, Remover, Rows, Section } from '../fields/Rows';
import { at, itemAt, remove, type Slot } from '../fields/slot';
import { TextField } from '../fields/TextField';
import { SNIPPETS } from '../snippets';

function starters(): Group['stop'] {
  return [
    { kind: 'keyword', text: 'APPROVED' },
    { kind: 'script', code: SNIPPETS.stop() },
  ];
}

export function StopRules({ slot }: { slot: Slot<Group['stop']> }): ReactElement {
  const add = (rule: Group['stop'][number]): void => {
    slot.set([...slot.value, rule]);
    seekField([...slot.path, slot.value.length, rule.kind === 'keyword' ? 'text' : 'code']);
  };
  const adders = starters().map((rule) => (
    <Button key={rule.kind} size="small" icon={Plus} onClick={() => add(rule)}>
      {groupText.addRule[rule.kind]}
    </Button>
  ));
  return (
    <Section title={groupText.endings} path={slot.path} actions={adders}>
      <Rows items={slot.value}>
        {(rule, index) => (
          <FieldsRow
            key={`${index}/${slot.value.length}`}
            remover={
              <Remover
                what={groupText.rule(index + 1)}
                onClick={() => remove(itemAt(slot, index, rule))}
              />
            }
          >
            {rule.kind === 'keyword' ? (
              <TextField
                slot={at(itemAt(slot, index, rule), 'text')}
                notation={TRIMMED}
                label={groupText.keyword}
                hint={groupText.keywordHint}
              />
            ) : (
              <ScriptField
                slot={at(itemAt(slot, index, rule), 'code')}
                label={groupText.ruleCode}
              />
            )}
          </FieldsRow>
        )}
      </Rows>
    </Section>
  );
}
