import { CornerUpLeft } from 'lucide-react';
import type { ReactElement } from 'react';
import { drawnHandoffs, findAgent, handoffsFrom, nameOf } from '../../../engine/design/graph';
import type { Agent } from '../../../engine/design/schema';
import { agentText, handoffText } from '../../../i18n/inspector';
import { addHandoff } from '../../../store/editing';
import { inspect } from '../../../store/view';
import { Button } from '../../ui/Button';
import { holdersBut, Picker } from '../fields/Choice';
import { HolderTag, LinkRow, Rows, Section } from '../fields/Rows';
import type { Subject } from '../fields/slot';

export function AgentHandoffs({ design, slot }: Subject<Agent>): ReactElement {
  const { id } = slot.value;
  const path = [...slot.path, 'handoffs'];
  if (design.handoffs === 'all') {
    return <Section title={agentText.handoffs} path={path} hint={agentText.reachesEveryone} />;
  }
  const edges = handoffsFrom(design, id);
  const targets = edges.map(({ to }) => to);
  const senders = design.handoffs.flatMap(({ from, to }) => (to === id && from !== id ? from : []));
  // One way back is enough, and the entry has nowhere to go back to.
  const needsWayBack = id !== design.entry && !senders.some((from) => targets.includes(from));
  const home = senders.includes(design.entry) ? design.entry : senders[0];

  const actions = (
    <>
      <Picker
        label={agentText.addHandoff}
        options={holdersBut(design, [id, ...targets])}
        onPick={(to) => void addHandoff(id, to)}
      />
      {needsWayBack && home !== undefined && findAgent(design, home) && (
        <Button
          size="small"
          icon={CornerUpLeft}
          title={handoffText.wayBackTo(nameOf(design, home))}
          onClick={() => addHandoff(id, home)}
        >
          {handoffText.addWayBack}
        </Button>
      )}
    </>
  );
  return (
    <Section title={agentText.handoffs} path={path} actions={actions}>
      <Rows items={edges}>
        {(edge, index) => (
          <LinkRow
            key={index}
            note={edge.when}
            onOpen={() => inspect({ handoffs: [drawnHandoffs(design).indexOf(edge)] })}
          >
            <HolderTag id={edge.to} />
          </LinkRow>
        )}
      </Rows>
    </Section>
  );
}
