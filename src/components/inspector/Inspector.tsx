import { useRef, type KeyboardEvent, type ReactElement } from 'react';
import { drawnHandoffs, findAgent, findGroup, findHolder } from '../../engine/design/graph';
import type { Design } from '../../engine/design/schema';
import { useDesign } from '../../store/design';
import { useInspector } from '../../store/inspector';
import { useView, type Selection } from '../../store/view';
import { focusCanvas, isTyping } from '../canvas/elements';
import { AgentPage } from './agent/AgentPage';
import { DesignPage } from './design/DesignPage';
import { useSeeking } from './fields/Place';
import { at, designSlot, itemAt, type Slot } from './fields/slot';
import { GroupPage } from './group/GroupPage';
import { HandoffPage } from './handoff/HandoffPage';
import { SeveralPage } from './SeveralPage';
import { ToolPage } from './tool/ToolPage';

export default function Inspector(): ReactElement {
  const root = useRef<HTMLDivElement>(null);
  useSeeking(root);
  const design = useDesign((state) => state.design);
  const opened = useDesign((state) => state.opened);
  const selection = useView((view) => view.selection);
  const tool = useInspector((state) => state.tool);

  // A control that removes itself, or leaves its page, would drop the keyboard to the page's top.
  const keepFocus = (): void => {
    requestAnimationFrame(() => {
      if (document.activeElement === document.body) root.current?.querySelector('h2')?.focus();
    });
  };
  // Not from a text field: the next letters would be shortcuts there, and Backspace would delete.
  const leaveOnEscape = ({ key, target }: KeyboardEvent): void => {
    if (key === 'Escape' && !isTyping(target)) focusCanvas(selection.holders[0]);
  };
  return (
    <div
      ref={root}
      role="presentation"
      onClickCapture={keepFocus}
      onChangeCapture={keepFocus}
      onKeyDown={leaveOnEscape}
      className="flex min-h-0 flex-1 flex-col"
    >
      {pageFor(designSlot(design, opened), selection, tool)}
    </div>
  );
}

/** Undo or another tab may have taken away what was selected. The design's page then stands in. */
function pageFor(root: Slot<Design>, selection: Selection, toolIndex = -1): ReactElement {
  const design = root.value;
  const holders = selection.holders.filter((id) => findHolder(design, id));
  const handoffs = selection.handoffs.filter((index) => drawnHandoffs(design)[index]);

  const tool = design.tools[toolIndex];
  if (tool) {
    const slot = itemAt(at(root, 'tools'), toolIndex, tool);
    return (
      <ToolPage key={slot.key} design={design} slot={slot} index={toolIndex} from={holders[0]} />
    );
  }
  if (holders.length + handoffs.length > 1)
    return <SeveralPage selection={{ holders, handoffs }} />;

  const [id = ''] = holders;
  const agent = findAgent(design, id);
  if (agent) {
    const slot = itemAt(at(root, 'agents'), design.agents.indexOf(agent), agent, id);
    return <AgentPage key={slot.key} design={design} slot={slot} />;
  }
  const group = findGroup(design, id);
  if (group) {
    const slot = itemAt(at(root, 'groups'), design.groups.indexOf(group), group, id);
    return <GroupPage key={slot.key} design={design} slot={slot} />;
  }
  const [index = -1] = handoffs;
  const edge = drawnHandoffs(design)[index];
  if (edge) {
    const slot = itemAt(at(root, 'handoffs'), index, edge);
    return <HandoffPage key={slot.key} design={design} slot={slot} index={index} />;
  }
  return <DesignPage key={root.key} slot={root} />;
}
