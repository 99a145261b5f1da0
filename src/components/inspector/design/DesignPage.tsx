import { Plus, Settings2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { findHolder, holdersOf } from '../../../engine/design/graph';
import type { Design } from '../../../engine/design/schema';
import { designText, inspectorText, toolText } from '../../../i18n/inspector';
import { shellText } from '../../../i18n/shell';
import { openHolder, useInspector } from '../../../store/inspector';
import { addTool } from '../../../store/toolEditing';
import { Button } from '../../ui/Button';
import { Choice, holderOptions, optionsOf } from '../fields/Choice';
import { Fold } from '../fields/Fold';
import { NUMBER, PROSE } from '../fields/notations';
import { Rows, Section } from '../fields/Rows';
import { at, type Slot } from '../fields/slot';
import { TextField } from '../fields/TextField';
import { ValuesField } from '../fields/ValuesField';
import { Page } from '../Page';
import { ToolRow } from '../ToolRow';
import { EveryoneField } from './EveryoneField';
import { Guardrails } from './Guardrails';

export function DesignPage({ slot }: { slot: Slot<Design> }): ReactElement {
  const design = slot.value;
  const left = useInspector((state) => state.left);
  const before = left === undefined ? undefined : findHolder(design, left);
  const variables = at(slot, 'variables');
  const title = (
    <>
      <Settings2 size={16} aria-hidden className="text-muted" />
      {designText.title}
    </>
  );
  const newTool = (
    <Button size="small" icon={Plus} onClick={() => addTool()}>
      {toolText.create}
    </Button>
  );
  return (
    <Page
      title={title}
      back={
        before && { label: inspectorText.backTo(before.name), run: () => openHolder(before.id) }
      }
    >
      <p className="text-xs text-muted">{designText.intro}</p>
      <TextField
        slot={at(slot, 'name')}
        notation={PROSE}
        label={designText.name}
        placeholder={shellText.untitled}
      />
      <div className="grid grid-cols-2 gap-3">
        <Choice
          slot={at(slot, 'entry')}
          label={designText.entry}
          hint={inspectorText.entryHint}
          options={holderOptions(holdersOf(design))}
        />
        <Choice
          slot={at(slot, 'fallback')}
          label={designText.fallback}
          hint={inspectorText.fallbackHint}
          options={[[undefined, designText.nobody], ...holderOptions(design.agents)]}
        />
      </div>
      <Section title={inspectorText.tools} path={['tools']} actions={newTool}>
        <Rows items={design.tools}>{(tool) => <ToolRow key={tool.name} tool={tool} />}</Rows>
      </Section>
      <Fold
        title={designText.variables}
        summary={Object.keys(design.variables).join(', ')}
        covers={[variables]}
      >
        <ValuesField slot={variables} hint={designText.variablesHint} />
      </Fold>
      <Guardrails design={design} slot={at(slot, 'guardrails')} />
      <Routing slot={slot} />
    </Page>
  );
}

function Routing({ slot }: { slot: Slot<Design> }): ReactElement {
  const { maxTurns, handoffs } = slot.value;
  const turns = at(slot, 'maxTurns');
  const resume = at(slot, 'resume');
  const style = at(slot, 'handoffStyle');
  return (
    <Fold
      title={designText.routing}
      summary={designText.routingSummary(maxTurns, handoffs === 'all')}
      covers={[turns, resume, style, at(slot, 'handoffs')]}
    >
      <TextField
        slot={turns}
        notation={NUMBER}
        label={designText.maxTurns}
        hint={designText.maxTurnsHint}
      />
      <Choice slot={resume} label={designText.resume} options={optionsOf(designText.resumes)} />
      <Choice
        slot={style}
        label={designText.style}
        hint={designText.styleHints[style.value]}
        options={optionsOf(designText.styles)}
      />
      <EveryoneField design={slot.value} slot={at(slot, 'handoffs')} />
    </Fold>
  );
}
