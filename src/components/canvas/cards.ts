import type { Node } from '@xyflow/react';
import { CARD_WIDTH, heightOf, ORIGIN } from '../../engine/design/boxes';
import { findAgent, findGroup, holdersOf } from '../../engine/design/graph';
import type { Agent, Design, Group, Holder } from '../../engine/design/schema';
import type { Trace } from '../../engine/log/trace';
import type { EdgeMark } from '../../store/edgeMarks';
import { positionsOf } from '../../store/positions';
import { colourOf } from '../ui/Avatar';
import { activeHolder } from './marks';
import { spokenCard } from './spoken';

export type CardData = {
  holder: Holder;
  agent: Agent | undefined;
  group: Group | undefined;
  colour: string;
  role: 'entry' | 'fallback' | undefined;
  part: 'active' | 'delegate' | undefined;
  looped: boolean;
  /** Too small or too far out of sight to be read, so that only its name is drawn. */
  plain: boolean;
};

export type CardNode = Node<CardData, 'card'>;

/** What both cards and edges are drawn from. */
export interface Stage {
  design: Design;
  trace: Trace;
  remarks: EdgeMark[];
  selected: ReadonlySet<string>;
  /** The cards that can be read, in a design that is too large to draw all in full. */
  inSight: ReadonlySet<string> | undefined;
  /** In such a design, what has the focus. */
  focused: string | undefined;
}

export function cardsOf(stage: Stage): CardNode[] {
  const { design, trace, remarks, selected, inSight, focused } = stage;
  const positions = positionsOf(design);
  const looped = new Set(remarks.length > 0 ? [] : trace.loops.flat());
  const parts = new Map<string, CardData['part']>();
  for (const id of Object.values(trace.delegates)) parts.set(id, 'delegate');
  parts.set(activeHolder(design, trace), 'active');
  const roles = new Map<string | undefined, CardData['role']>([
    [design.fallback, 'fallback'],
    [design.entry, 'entry'],
  ]);

  return holdersOf(design).map((holder) => {
    const { id } = holder;
    const size = { width: CARD_WIDTH, height: heightOf(design, id) };
    const data = {
      holder,
      agent: findAgent(design, id),
      group: findGroup(design, id),
      colour: colourOf(design, id),
      role: roles.get(id),
      part: parts.get(id),
      looped: looped.has(id),
      plain: inSight !== undefined && !inSight.has(id),
    };
    return {
      id,
      type: 'card',
      position: positions.get(id) ?? ORIGIN,
      ...size,
      measured: size,
      selected: selected.has(id),
      ariaLabel: holder.name,
      domAttributes:
        data.plain && id !== focused ? undefined : spokenCard(design, data, selected.has(id)),
      data,
    };
  });
}
