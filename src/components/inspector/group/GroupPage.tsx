import type { ReactElement } from 'react';
import type { Group } from '../../../engine/design/schema';
import { groupText } from '../../../i18n/inspector';
import { removeSelection } from '../../../store/editing';
import { Choice, holderOptions, holdersBut } from '../fields/Choice';
import { NUMBER } from '../fields/notations';
import { HolderTag } from '../fields/Rows';
import { at, type Subject } from '../fields/slot';
import { TextField } from '../fields/TextField';
import { HolderFields } from '../HolderFields';
import { Page } from '../Page';
import { Roles } from '../Roles';
import { Members, Speakers } from './Members';
import { StopRules } from './StopRules';

export function GroupPage({ design, slot }: Subject<Group>): ReactElement {
  const { id, selector } = slot.value;
  const remove = (): void => removeSelection({ holders: [id], handoffs: [] });
  const role = selector.kind === 'model' ? groupText.chooses : groupText.opens;
  return (
    <Page title={<HolderTag id={id} />} remove={{ label: groupText.remove, run: remove }}>
      <HolderFields slot={slot} />
      <Members design={design} slot={slot} />
      <Speakers design={design} slot={slot} />
      <Choice
        slot={at(slot, 'coordinator')}
        label={groupText.coordinator}
        hint={role.hint}
        options={[[undefined, role.nobody], ...holderOptions(design.agents)]}
      />
      <div className="grid grid-cols-[7rem_1fr] gap-3">
        <TextField slot={at(slot, 'maxRounds')} notation={NUMBER} label={groupText.maxRounds} />
        <Choice
          slot={at(slot, 'then')}
          label={groupText.then}
          options={[[undefined, groupText.keeps], ...holdersBut(design, [id])]}
        />
      </div>
      <StopRules slot={at(slot, 'stop')} />
      <Roles design={design} id={id} />
    </Page>
  );
}
