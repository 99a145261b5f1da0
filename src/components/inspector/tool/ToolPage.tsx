import { Wrench } from 'lucide-react';
import type { ReactElement } from 'react';
import { nameOf } from '../../../engine/design/graph';
import type { Tool } from '../../../engine/design/schema';
import { variableNames } from '../../../engine/design/variables';
import { designText, inspectorText, toolText } from '../../../i18n/inspector';
import { openHolder, openTool, setField } from '../../../store/inspector';
import { nameTool, removeTool, takeToolFrom } from '../../../store/toolEditing';
import { Button } from '../../ui/Button';
import { CodeBlock } from '../../ui/CodeBlock';
import { Flag, holderOptions, Picker } from '../fields/Choice';
import { Fold } from '../fields/Fold';
import { PROSE, TRIMMED } from '../fields/notations';
import { RequiresField } from '../fields/RequiresField';
import { HolderTag, LinkRow, Remover, Rows, Section } from '../fields/Rows';
import { SchemaField } from '../fields/SchemaField';
import { at, orBlank, remove, type Slot, type Subject } from '../fields/slot';
import { TextField } from '../fields/TextField';
import { ValuesField } from '../fields/ValuesField';
import { Page } from '../Page';
import { KindFields } from './KindFields';
import { TryIt } from './TryIt';

interface ToolPageProps extends Subject<Tool> {
  index: number;
  /** The holder on whose page the tool was opened. */
  from: string | undefined;
}

export function ToolPage({ design, slot, index, from }: ToolPageProps): ReactElement {
  const tool = slot.value;
  const name: Slot<string> = { ...at(slot, 'name'), set: (to) => nameTool(index, to) };
  const set = orBlank(at(slot, 'set'), {});
  const title = (
    <>
      <Wrench size={16} aria-hidden className="shrink-0 text-muted" />
      <span className="truncate font-mono">{tool.name}</span>
    </>
  );
  return (
    <Page
      title={title}
      back={{
        label: inspectorText.backTo(from === undefined ? designText.title : nameOf(design, from)),
        run: () => openTool(undefined),
      }}
      remove={{ label: toolText.remove, run: () => removeTool(tool.name) }}
    >
      <TextField mono slot={name} notation={TRIMMED} label={inspectorText.name} />
      <TextField
        multiline
        slot={at(slot, 'description')}
        notation={PROSE}
        label={inspectorText.description}
        placeholder={toolText.descriptionHint}
      />
      <KindFields design={design} slot={slot} index={index} />
      {(tool.kind !== 'agent' || tool.parameters) && (
        <SchemaField slot={at(slot, 'parameters')} title={toolText.parameters} />
      )}
      {tool.kind !== 'agent' && <TryIt key={tool.kind} tool={tool} variables={design.variables} />}
      <Guards slot={slot} />
      <Fold
        title={toolText.effects}
        summary={toolText.effectsSummary(Object.keys(set.value), tool.background)}
        covers={[set, at(slot, 'background')]}
      >
        <ValuesField slot={set} hint={toolText.setHint} known={variableNames(design)} />
        <Flag
          slot={orBlank(at(slot, 'background'), false)}
          label={toolText.background}
          hint={toolText.backgroundHint}
        />
      </Fold>
      <Users design={design} slot={slot} />
      <Source slot={at(slot, 'source')} />
    </Page>
  );
}

function Guards({ slot }: { slot: Slot<Tool> }): ReactElement {
  const sensitive = orBlank(at(slot, 'sensitive'), false);
  const approve = orBlank(at(slot, 'approve'), false);
  const requires = at(slot, 'requires');
  return (
    <Fold
      title={toolText.guards}
      summary={toolText.guardsSummary(sensitive.value, approve.value, requires.value ?? [])}
      covers={[sensitive, approve, requires]}
    >
      <Flag slot={sensitive} label={toolText.sensitive} hint={toolText.sensitiveHint} />
      <Flag slot={approve} label={toolText.approve} hint={toolText.approveHint} />
      <RequiresField slot={requires} />
    </Fold>
  );
}

function Users({ design, slot }: Subject<Tool>): ReactElement {
  const { name } = slot.value;
  const users = design.agents.filter(({ tools }) => tools.includes(name));
  const others = design.agents.filter(({ tools }) => !tools.includes(name));
  const giver = (
    <Picker
      label={toolText.give}
      options={holderOptions(others)}
      onPick={(id) => {
        const index = design.agents.findIndex((agent) => agent.id === id);
        return setField(['agents', index, 'tools'], [...(design.agents[index]?.tools ?? []), name]);
      }}
    />
  );
  return (
    <Fold
      title={toolText.users}
      summary={toolText.usersSummary(users.map((user) => user.name))}
      covers={[]}
    >
      <Section path={[...slot.path, 'users']} actions={giver}>
        <Rows items={users}>
          {(user) => (
            <LinkRow
              key={user.id}
              onOpen={() => openHolder(user.id)}
              actions={<Remover what={user.name} onClick={() => takeToolFrom(user.id, name)} />}
            >
              <HolderTag id={user.id} />
            </LinkRow>
          )}
        </Rows>
      </Section>
    </Fold>
  );
}

function Source({ slot }: { slot: Slot<Tool['source']> }): ReactElement | null {
  if (!slot.value) return null;
  const dropper = (
    <Button size="small" variant="danger" onClick={() => remove(slot)}>
      {toolText.dropSource}
    </Button>
  );
  return (
    <Fold title={toolText.source} summary={slot.value.language} covers={[slot]}>
      <Section path={slot.path} hint={toolText.sourceHint} actions={dropper}>
        <CodeBlock>{slot.value.text}</CodeBlock>
      </Section>
    </Fold>
  );
}
