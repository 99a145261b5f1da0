import { drawnHandoffs, edgeKey, toolsOf } from './graph';
import { memoByIdentity } from '../memo';
import type { Design, Handoff } from './schema';

/** `implied` is a way that needs no edge, as under `"all"`. Like `fallback`, no design lists it. */
type LinkKind = 'handoff' | 'then' | 'tool' | 'member' | 'coordinator' | 'fallback' | 'implied';

/** Anything that is drawn as a line between two cards. */
export interface Link {
  id: string;
  kind: LinkKind;
  from: string;
  to: string;
  /** For a handoff, its place in the design's list. */
  index?: number;
}

/** The id of the only link of this kind between two holders, or of the first handoff. */
function linkId(kind: LinkKind, from: string, to: string): string {
  return `${kind}:${edgeKey(from, to)}`;
}

export function linkBetween(kind: LinkKind, from: string, to: string): Link {
  return { id: linkId(kind, from, to), kind, from, to };
}

const handoffLinks = memoByIdentity((handoffs: Handoff[]) => {
  const seen = new Set<string>();
  return handoffs.map(({ from, to }, index) => {
    const id = linkId('handoff', from, to);
    const link: Link = {
      id: seen.has(id) ? `${index}:${id}` : id,
      kind: 'handoff',
      from,
      to,
      index,
    };
    seen.add(id);
    return link;
  });
});

export function linksOf(design: Design): Link[] {
  const others = new Map<string, Link>();
  const add = (link: Link): unknown => others.set(link.id, link);
  for (const { id, members, coordinator, then } of design.groups) {
    if (then !== undefined) add(linkBetween('then', id, then));
    for (const member of members) add(linkBetween('member', id, member));
    if (coordinator !== undefined) add(linkBetween('coordinator', id, coordinator));
  }
  for (const agent of design.tools.some(({ kind }) => kind === 'agent') ? design.agents : []) {
    for (const tool of toolsOf(design, agent)) {
      if (tool.kind === 'agent') add(linkBetween('tool', agent.id, tool.agent));
    }
  }
  return [...handoffLinks(drawnHandoffs(design)), ...others.values()];
}
