import { useMemo, type ReactElement } from 'react';
import { nameOf } from '../../engine/design/graph';
import type { Design } from '../../engine/design/schema';
import type { Json } from '../../engine/json';
import type { EventOf } from '../../engine/log/events';
import { variablesText } from '../../i18n/variables';
import { isReplaying, useConversation } from '../../store/conversation';
import { useDesign } from '../../store/design';
import { inspect } from '../../store/view';
import { Button } from '../ui/Button';
import { Chip } from '../ui/Chip';
import { VariableField } from './VariableField';

const CHANGES_SHOWN = 100;

interface Change {
  name: string;
  value: Json;
  by: EventOf<'variables'>['by'];
}

export default function Variables(): ReactElement {
  const { log, length, running, turns } = useConversation();
  const replaying = useConversation(isReplaying);
  // A replay shows the starting values of its own moment.
  const replayed = replaying ? turns.at(-1)?.at(-1)?.design : undefined;
  const design = useDesign((state) => replayed ?? state.design);
  const changes = useMemo(
    () =>
      log.events.slice(0, length).flatMap((event): Change[] => {
        if (event.type !== 'variables') return [];
        return Object.entries(event.changes).map(([name, value]) => ({
          name,
          value,
          by: event.by,
        }));
      }),
    [log, length],
  );

  const current = new Map<string, { value: Json; by?: Change['by'] }>();
  for (const [name, value] of Object.entries(design.variables)) current.set(name, { value });
  for (const change of changes) current.set(change.name, change);

  if (current.size === 0) {
    return (
      <div className="m-auto flex max-w-80 flex-col items-center gap-3 p-4 text-center text-muted">
        <p>{variablesText.none}</p>
        <Button className="text-ink" onClick={() => inspect({})}>
          {variablesText.define}
        </Button>
      </div>
    );
  }

  return (
    <div className="flex flex-col gap-4 overflow-y-auto p-4">
      <p className="text-xs text-muted">{running ? variablesText.locked : variablesText.intro}</p>
      {[...current].map(([name, { value, by }]) => (
        <VariableField
          key={name}
          name={name}
          value={value}
          hint={by ? variablesText.setBy(who(design, by)) : variablesText.start}
          disabled={running || replaying}
        />
      ))}
      <h2 className="border-t pt-4 font-semibold">{variablesText.changes}</h2>
      {changes.length === 0 && (
        <p className="-mt-2 text-xs text-muted">{variablesText.noChanges}</p>
      )}
      <ol className="-mt-2 flex flex-col gap-1.5 text-xs text-muted">
        {changes
          .slice(-CHANGES_SHOWN)
          .toReversed()
          .map(({ name, value, by }, index) => (
            <li key={index} className="flex flex-wrap items-center gap-x-2">
              <Chip>{`${name} = ${JSON.stringify(value)}`}</Chip>{' '}
              {variablesText.setBy(who(design, by))}
            </li>
          ))}
      </ol>
    </div>
  );
}

function who(design: Design, by: Change['by']): string {
  switch (by.kind) {
    case 'tool':
      return variablesText.byTool(by.tool, nameOf(design, by.agent));
    case 'handoff':
      return variablesText.byHandoff(nameOf(design, by.from), nameOf(design, by.to));
    case 'person':
      return variablesText.byPerson;
  }
}
