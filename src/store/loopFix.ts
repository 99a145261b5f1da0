import { editDesign } from './editDesign';

/** For a design that goes round on purpose. */
export function allowRepeats(from: string, to: string, maxRepeats: number): void {
  editDesign(({ handoffs }) => {
    if (handoffs === 'all') return;
    for (const edge of handoffs)
      if (edge.from === from && edge.to === to) edge.maxRepeats = maxRepeats;
  });
}
