import type { NodeProps } from '@xyflow/react';
import { clsx } from 'clsx';
import { memo, useEffect, type NamedExoticComponent, type ReactElement } from 'react';
import { canvasText } from '../../i18n/canvas';
import { useBreakpoint } from '../../store/breakpoints';
import { useView } from '../../store/view';
import { Avatar } from '../ui/Avatar';
import { onDemand } from '../ui/onDemand';
import { AgentBody } from './AgentBody';
import { BreakpointMark } from './BreakpointMark';
import { CardName } from './CardName';
import type { CardData, CardNode } from './cards';
import { useGesture } from './gesture';
import { Status } from './Status';

const Grip = onDemand(() => import('./Grip'));
const NameEditor = onDemand(() => import('./NameEditor'));
const GroupBody = onDemand(() => import('./GroupBody'));

// React Flow draws an edge only between handles, which it finds by these classes. Links are routed
// by the engine, so this one has only to tell an edge where the card's corner is during a drag.
const CORNER = <span className="source target absolute top-0 left-0" data-handlepos="left" />;

/** An agent or a group. Its parts have the heights that `heightOf` counts on. */
export const Card: NamedExoticComponent<NodeProps<CardNode>> = memo(
  function Card({ data, selected }: NodeProps<CardNode>) {
    const { holder, group, colour, part, looped, plain } = data;
    return (
      <>
        {CORNER}
        <div
          aria-current={part === 'active' || undefined}
          data-part={part}
          className={clsx(
            'card',
            group && 'card-group',
            looped && 'card-looped',
            plain && 'card-plain',
          )}
          style={plain ? { borderLeftColor: colour } : undefined}
        >
          {plain ? <CardName name={holder.name} /> : <Details data={data} selected={selected} />}
        </div>
      </>
    );
  },
  // Moving a card changes nothing inside it.
  (before, after) => before.data === after.data && before.selected === after.selected,
);

function Details({ data, selected }: { data: CardData; selected: boolean }): ReactElement {
  const { holder, agent, group, colour, part } = data;
  const role = data.role ?? (group ? 'group' : undefined);
  const renaming = useGesture((gesture) => gesture.renaming === holder.id);
  const pauses = useBreakpoint({ agent: holder.id });
  const editable = useView((view) => !view.readOnly);
  // It has to be there at once, or the first letters of a name would be taken for shortcuts.
  useEffect(() => NameEditor.preload(), []);
  return (
    <>
      <div className="flex h-6 shrink-0 items-center gap-2">
        <Avatar name={holder.name} colour={colour} />
        {renaming ? (
          <NameEditor holder={holder} />
        ) : (
          <CardName name={holder.name} className="card-name font-semibold max-md:text-xl/6" />
        )}
        {role && !renaming && <span className="text-2xs text-muted">{canvasText.role[role]}</span>}
      </div>
      {group && <GroupBody group={group} editing={selected && editable} />}
      {agent && <AgentBody agent={agent} />}
      {pauses && <BreakpointMark className="absolute -top-2.5 left-3" />}
      {part && <Status part={part} group={group !== undefined} />}
      {editable && (
        <Grip
          linking={{ fixed: holder.id, seeks: 'to' }}
          title={canvasText.drawEdge}
          className="grip-new top-1/2 left-full -translate-1/2"
        />
      )}
    </>
  );
}
