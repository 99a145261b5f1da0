import { Plus } from 'lucide-react';
import type { ReactElement } from 'react';
import { toolsOf } from '../../../engine/design/graph';
import type { Agent } from '../../../engine/design/schema';
import { agentText, inspectorText, toolText } from '../../../i18n/inspector';
import { removeSelection } from '../../../store/editing';
import { addTool, takeToolFrom } from '../../../store/toolEditing';
import { Button } from '../../ui/Button';
import { Picker } from '../fields/Choice';
import { Fold } from '../fields/Fold';
import { HolderTag, Remover, Rows, Section } from '../fields/Rows';
import { SchemaField } from '../fields/SchemaField';
import { at, type Subject } from '../fields/slot';
import { HolderFields } from '../HolderFields';
import { Page } from '../Page';
import { Roles } from '../Roles';
import { ToolRow } from '../ToolRow';
import { AgentHandoffs } from './AgentHandoffs';
import { InstructionsField } from './InstructionsField';
import { ModelFields } from './ModelFields';

export function AgentPage({ design, slot }: Subject<Agent>): ReactElement {
  const { id } = slot.value;
  const output = at(slot, 'output');
  const remove = (): void => removeSelection({ holders: [id], handoffs: [] });
  return (
    <Page title={<HolderTag id={id} />} remove={{ label: agentText.remove, run: remove }}>
      <HolderFields slot={slot} />
      <InstructionsField slot={at(slot, 'instructions')} />
      <AgentTools design={design} slot={slot} />
      <AgentHandoffs design={design} slot={slot} />
      <Roles design={design} id={id} />
      <ModelFields design={design} slot={slot} />
      <Fold
        title={agentText.output}
        summary={output.value ? agentText.structured : agentText.freeText}
        covers={[output]}
      >
        <SchemaField slot={output} hint={agentText.outputHint} />
      </Fold>
    </Page>
  );
}

function AgentTools({ design, slot }: Subject<Agent>): ReactElement {
  const agent = slot.value;
  const tools = at(slot, 'tools');
  const held = new Set(agent.tools);
  const actions = (
    <>
      <Picker
        label={agentText.attachTool}
        options={design.tools.flatMap(({ name }) =>
          held.has(name) ? [] : [[name, name] as const],
        )}
        onPick={(name) => tools.set([...agent.tools, name])}
      />
      <Button size="small" icon={Plus} onClick={() => addTool(agent.id)}>
        {toolText.create}
      </Button>
    </>
  );
  return (
    <Section title={inspectorText.tools} path={tools.path} actions={actions}>
      <Rows items={toolsOf(design, agent)}>
        {(tool) => (
          <ToolRow
            key={tool.name}
            tool={tool}
            actions={<Remover what={tool.name} onClick={() => takeToolFrom(agent.id, tool.name)} />}
          />
        )}
      </Rows>
    </Section>
  );
}
