import { useState, type ReactElement } from 'react';
import { drawnHandoffs, findAgent, findHolder, handoffsFrom } from '../../../engine/design/graph';
import type { Design, Handoff } from '../../../engine/design/schema';
import { MAX_HANDOFFS } from '../../../engine/limits';
import { commonText } from '../../../i18n/common';
import { everyoneText } from '../../../i18n/inspector';
import { useDesign } from '../../../store/design';
import { Button } from '../../ui/Button';
import { Callout } from '../../ui/Callout';
import { Flag } from '../fields/Choice';
import { partOf, type Subject } from '../fields/slot';

type Handoffs = Design['handoffs'];

/** The handoffs that were drawn before, as far as undo remembers and their ends still exist. */
function earlierHandoffs(design: Design): Handoff[] {
  const before = useDesign.getState().past.findLast(({ from }) => from.handoffs !== 'all');
  const drawn = before ? drawnHandoffs(before.from) : [];
  return drawn.filter(({ from, to }) => findAgent(design, from) && findHolder(design, to));
}

function waysOn(design: Design): [label: string, handoffs: () => Handoffs][] {
  if (design.handoffs !== 'all') return [[everyoneText.replace, () => 'all']];
  const earlier = earlierHandoffs(design);
  const count = design.agents.length * (design.agents.length - 1);
  const ways: ReturnType<typeof waysOn> = [];
  if (earlier.length > 0) ways.push([everyoneText.restore(earlier.length), () => earlier]);
  if (count > 0 && count <= MAX_HANDOFFS) {
    const every = (): Handoff[] => design.agents.flatMap(({ id }) => handoffsFrom(design, id));
    ways.push([everyoneText.drawAll(count), every]);
  }
  return [...ways, [everyoneText.drawNone, () => []]];
}

/** The file holds either "all" or a list, so switching asks what is to become of the list. */
export function EveryoneField({ design, slot }: Subject<Handoffs>): ReactElement {
  const [askedAbout, ask] = useState<Handoffs>();
  const drawn = drawnHandoffs(design);
  const withRules = drawn.filter((edge) => Object.keys(edge).length > 2).length;
  const everyone = partOf(slot, 'all', slot.value === 'all', (wanted) => {
    if (wanted && drawn.length === 0) return slot.set('all');
    ask(slot.value);
    return undefined;
  });
  const answer = (handoffs?: Handoffs): void => {
    if (handoffs) slot.set(handoffs);
    ask(undefined);
  };
  return (
    <>
      <Flag slot={everyone} label={everyoneText.label} hint={everyoneText.hint} />
      {askedAbout === slot.value && (
        <Callout
          tone={everyone.value ? 'info' : 'warning'}
          role="status"
          actions={[...waysOn(design), [commonText.cancel, () => undefined] as const].map(
            ([label, handoffs]) => (
              <Button key={label} size="small" onClick={() => answer(handoffs())}>
                {label}
              </Button>
            ),
          )}
        >
          {everyone.value ? everyoneText.whichNow : everyoneText.replaces(drawn.length, withRules)}
        </Callout>
      )}
    </>
  );
}
