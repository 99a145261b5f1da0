import { Users } from 'lucide-react';
import type { ReactElement } from 'react';
import { findAgent } from '../../engine/design/graph';
import type { Design } from '../../engine/design/schema';
import { useDesign } from '../../store/design';

// Each is dark enough for white letters. None is the amber or the red that mark trouble.
const COLOURS = ['#5b54ea', '#0f766e', '#c81e6e', '#0369a1', '#4d7c0f', '#a21caf', '#475569'];
const GROUP_COLOUR = '#7c3aed';

let seen = { opened: -1, places: new Map<string, number>() };

/** In the order of the design, so that neighbours differ, and kept for as long as it is open. */
export function colourOf(design: Design, id: string): string {
  if (!findAgent(design, id)) return GROUP_COLOUR;
  const { opened } = useDesign.getState();
  if (seen.opened !== opened) seen = { opened, places: new Map() };
  const { places } = seen;
  if (!places.has(id)) {
    for (const agent of design.agents) if (!places.has(agent.id)) places.set(agent.id, places.size);
  }
  return COLOURS[(places.get(id) ?? 0) % COLOURS.length] ?? GROUP_COLOUR;
}

export function Avatar({ name, colour }: { name: string; colour: string }): ReactElement {
  // The initial is drawn by CSS, so that it is not part of the text that is read or copied.
  return (
    <span
      aria-hidden
      data-initial={colour === GROUP_COLOUR ? undefined : /\S/u.exec(name)?.[0]}
      style={{ background: colour }}
      className="grid size-6 shrink-0 place-items-center rounded-md text-xs font-semibold text-white uppercase data-initial:before:content-[attr(data-initial)]"
    >
      {colour === GROUP_COLOUR && <Users size={14} />}
    </span>
  );
}
