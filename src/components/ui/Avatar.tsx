import { Users } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Agent, Design } from '../../engine/design/schema';
import { memoByIdentity } from '../../engine/memo';

// Each is dark enough for white letters. None is the amber or the red that mark trouble.
const COLOURS = ['#5b54ea', '#0f766e', '#c81e6e', '#0369a1', '#4d7c0f', '#a21caf', '#475569'];
const GROUP_COLOUR = '#7c3aed';

const placesOf = memoByIdentity(
  (agents: Agent[]) => new Map(agents.map(({ id }, place) => [id, place])),
);

/** By place in the design, so that neighbours differ. */
export function colourOf(design: Design, id: string): string {
  return COLOURS[(placesOf(design.agents).get(id) ?? -1) % COLOURS.length] ?? GROUP_COLOUR;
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
