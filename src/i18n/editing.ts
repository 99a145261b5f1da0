import { catalog } from './catalog';
import { allOf, counted } from './format';
import { clip } from './pieces';

export const editingText = catalog('editingText', {
  newAgent: 'Agent',
  newGroup: 'Group',
  refused: 'That change was not made',
  notPasted: 'The clipboard could not be pasted',
  modelsLeftOut: 'The pasted agents use the default connection and model, not the ones they named.',
  entryStays: (name: string) => `${name} is the entry, so it cannot be deleted`,
  chooseEntry: 'Make another agent or group the entry first.',
  alsoDeleted: (tools: string[], guardrails: number) =>
    `Deleted with it: ${allOf([
      ...(tools.length > 0
        ? [`${counted(tools.length, 'tool')} that called it (${clip(tools.join(', '))})`]
        : []),
      ...(guardrails > 0 ? [`${counted(guardrails, 'guardrail')} limited to it`] : []),
    ])}.`,
  lastAgent: 'A design needs at least one agent.',
  alreadyLinked: (from: string, to: string) => `${from} already has a handoff to ${to}.`,
  everyoneReaches:
    'Every agent may already reach every other. To draw handoffs, turn that off in the design’s settings.',
});

/** Heard and not seen. */
export const narrationText = catalog('narrationText', {
  cards: (count: number) => counted(count, 'card'),
  handoffs: (count: number) => counted(count, 'handoff'),
  added: (items: string[]) => `Added ${allOf(items)}.`,
  removed: (items: string[]) => `Removed ${allOf(items)}.`,
  selected: (items: string[]) => `Selected ${allOf(items)}.`,
});
