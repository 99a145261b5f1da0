import { create } from 'zustand';
import type { Point } from '../../engine/design/boxes';
import type { Link } from '../../engine/design/links';
import type { Store } from '../../store/store';
import type { Selection } from '../../store/view';

/** A line that has one end on a card and is waiting for the other. */
export interface Linking {
  fixed: string;
  /** What the card that is chosen will be. */
  seeks: 'from' | 'to' | 'member';
  /** The link whose end is being moved, if it is not a new one. */
  moves?: Link;
}

/** What the person is in the middle of on the canvas. */
interface Gesture {
  renaming?: string;
  linking?: Linking;
  /** Where the loose end is, while it is being dragged. */
  pointer?: Point;
  /** A group's `then` counts as selected for as long as this very selection of the group lasts. */
  thenEdge?: { link: Link; selection: Selection };
  /** The agent that the button added last, and to whom. */
  lastAdded?: { id: string; to: string };
  /** What took the focus last, with the id of a card or an edge, and if by keyboard, the selection then. */
  focus?: { element: Element; id: string | undefined; selection: Selection | undefined };
  showsShortcuts?: boolean;
}

export const useGesture: Store<Gesture> = create((): Gesture => ({}));

export function selectedThen({ thenEdge }: Gesture, selection: Selection): Link | undefined {
  return thenEdge?.selection === selection ? thenEdge.link : undefined;
}
