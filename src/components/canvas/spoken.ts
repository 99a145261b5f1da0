import { handoffsFrom, nameOf } from '../../engine/design/graph';
import type { Design } from '../../engine/design/schema';
import { canvasText } from '../../i18n/canvas';
import type { CardData, CardNode } from './cards';

const MOST_NAMED = 12;

/** A screen reader reads only a focused card's name and description, so that says what is drawn. */
export function spokenCard(
  design: Design,
  { holder, agent, group, role, part }: CardData,
  selected: boolean,
): CardNode['domAttributes'] {
  const { spoken } = canvasText;
  const listed = (label: string, items: string[], name = (id: string) => nameOf(design, id)) => {
    const rest = items.length - MOST_NAMED;
    const names = items.slice(0, MOST_NAMED).map(name);
    return (
      names.length > 0 &&
      spoken.list(label, rest > 0 ? [...names, canvasText.moreMembers(rest)] : names)
    );
  };
  const drawn = design.handoffs === 'all' ? [] : handoffsFrom(design, holder.id);
  const targets = group?.then === undefined ? drawn.map(({ to }) => to) : [group.then];
  const facts = [
    selected && spoken.selected,
    role && canvasText.role[role],
    part === 'active' && canvasText.status.active,
    listed(spoken.members, group?.members ?? []),
    agent && design.handoffs === 'all' && canvasText.everyoneReaches,
    listed(spoken.targets, targets),
    listed(spoken.tools, agent?.tools ?? [], String),
    holder.description.replace(/[.。]\s*$/, ''),
    canvasText.keyboardHelp.card,
  ];
  return {
    'aria-roledescription': group ? canvasText.role.group : spoken.agent,
    'aria-describedby': undefined,
    'aria-description': facts.filter(Boolean).join(spoken.pause),
  };
}
