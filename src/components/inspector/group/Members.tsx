import { Plus } from 'lucide-react';
import type { ReactElement } from 'react';
import { nameOf } from '../../../engine/design/graph';
import { withoutMembers } from '../../../engine/design/removal';
import type { Group } from '../../../engine/design/schema';
import { groupText, inspectorText } from '../../../i18n/inspector';
import { addAgent, moveMember } from '../../../store/editing';
import { openHolder, seekField } from '../../../store/inspector';
import { Button } from '../../ui/Button';
import { holdersBut, Picker } from '../fields/Choice';
import { ScriptField } from '../fields/CodeField';
import { KindChoice } from '../fields/KindChoice';
import { HolderTag, LinkRow, Movers, Remover, Rows, Section } from '../fields/Rows';
import { at, narrowed, type Subject } from '../fields/slot';
import { SNIPPETS } from '../snippets';

interface LineupProps extends Subject<string[]> {
  onMove: (from: number, to: number) => void;
  onRemove: (id: string, index: number) => void;
}

function Lineup({ design, slot, onMove, onRemove }: LineupProps): ReactElement {
  const ids = slot.value;
  // A row keeps its key as it moves, and so its button keeps the focus. An id may come twice.
  const times = new Map<string, number>();
  const keys = ids.map((id) => `${times.set(id, (times.get(id) ?? 0) + 1).get(id)}:${id}`);
  return (
    <Rows items={ids}>
      {(id, index) => {
        const what = nameOf(design, id);
        const actions = (
          <>
            <Movers
              what={what}
              index={index}
              count={ids.length}
              onMove={(to) => onMove(index, to)}
            />
            <Remover what={what} onClick={() => onRemove(id, index)} />
          </>
        );
        return (
          <LinkRow key={keys[index]} onOpen={() => openHolder(id)} actions={actions}>
            <HolderTag id={id} />
          </LinkRow>
        );
      }}
    </Rows>
  );
}

export function Members({ design, slot }: Subject<Group>): ReactElement {
  const group = slot.value;
  const members = at(slot, 'members');
  const addNew = (): void => {
    if (addAgent({ memberOf: group.id })) seekField(['agents', design.agents.length, 'name']);
  };
  const actions = (
    <>
      <Picker
        label={groupText.addMember}
        options={holdersBut(design, [group.id, ...group.members])}
        onPick={(id) => members.set([...group.members, id])}
      />
      <Button size="small" icon={Plus} onClick={addNew}>
        {groupText.newMember}
      </Button>
    </>
  );
  return (
    <Section title={groupText.members} path={members.path} actions={actions}>
      <Lineup
        design={design}
        slot={members}
        onMove={(from, to) => moveMember(group.id, from, to)}
        onRemove={(id) => slot.set(withoutMembers(group, new Set([id])))}
      />
    </Section>
  );
}

export function Speakers({ design, slot }: Subject<Group>): ReactElement {
  const { members, selector } = slot.value;
  const selecting = at(slot, 'selector');
  return (
    <>
      <KindChoice<Group['selector']>
        key={JSON.stringify(members.toSorted())}
        slot={selecting}
        label={groupText.selector}
        hint={groupText.selectorHints[selector.kind]}
        kinds={groupText.selectors}
        starters={{
          roundRobin: {},
          order: { order: members },
          model: {},
          script: { code: SNIPPETS.selector() },
        }}
      />
      {selector.kind === 'order' && (
        <Order
          design={design}
          slot={at(narrowed(selecting, selector), 'order')}
          members={members}
        />
      )}
      {selector.kind === 'script' && (
        <ScriptField
          slot={at(narrowed(selecting, selector), 'code')}
          label={groupText.selectorCode}
          hint={inspectorText.sandbox}
        />
      )}
    </>
  );
}

function Order({ design, slot, members }: Subject<string[]> & { members: string[] }): ReactElement {
  const order = slot.value;
  const adder = (
    <Picker
      label={groupText.addTurn}
      options={[...new Set(members)].map((id) => [id, nameOf(design, id)])}
      onPick={(id) => slot.set([...order, id])}
    />
  );
  return (
    <Section title={groupText.order} path={slot.path} actions={adder}>
      <Lineup
        design={design}
        slot={slot}
        onMove={(from, to) =>
          slot.set(order.with(to, order[from] ?? '').with(from, order[to] ?? ''))
        }
        onRemove={(_, index) => slot.set(order.toSpliced(index, 1))}
      />
    </Section>
  );
}
