import { useRef, type ReactElement } from 'react';
import { inspectorText } from '../../i18n/inspector';
import { useDesign } from '../../store/design';
import { useView } from '../../store/view';
import { InstructionsField } from './agent/InstructionsField';
import { TRIMMED } from './fields/notations';
import { useSeeking } from './fields/Place';
import { at, designSlot, itemAt } from './fields/slot';
import { TextField } from './fields/TextField';

export default function Inspector(): ReactElement {
  const root = useRef<HTMLDivElement>(null);
  useSeeking(root);
  const { design, opened } = useDesign();
  const [id] = useView((view) => view.selection.holders);
  const index = design.agents.findIndex((agent) => agent.id === id);
  const agent = design.agents[index];
  const slot = agent && itemAt(at(designSlot(design, opened), 'agents'), index, agent, agent.id);
  return (
    <div ref={root} className="min-h-0 flex-1 overflow-y-auto">
      {slot && (
        <div key={slot.key} className="flex flex-col gap-4 p-4">
          <TextField slot={at(slot, 'name')} notation={TRIMMED} label={inspectorText.name} />
          <InstructionsField slot={at(slot, 'instructions')} />
        </div>
      )}
    </div>
  );
}
