import type { ReactElement } from 'react';
import { callableBy } from '../../../engine/design/callable';
import type { Agent } from '../../../engine/design/schema';
import { modelText } from '../../../i18n/inspector';
import { useConnectionNames } from '../../../store/connections';
import { useTrust } from '../../../store/trust';
import { Callout } from '../../ui/Callout';
import { Choice, optionsOf } from '../fields/Choice';
import { Fold } from '../fields/Fold';
import { NUMBER, optional, TRIMMED } from '../fields/notations';
import { at, type Subject } from '../fields/slot';
import { TextField } from '../fields/TextField';

const EFFORTS = ['none', 'minimal', 'low', 'medium', 'high'];

export function ModelFields({ design, slot }: Subject<Agent>): ReactElement {
  const { connection, model, settings = {} } = slot.value;
  const chosen = [connection, model, modelText.settings(Object.keys(settings).length)];
  return (
    <Fold
      title={modelText.title}
      summary={chosen.filter(Boolean).join(' · ') || modelText.byDefault}
      covers={[at(slot, 'connection'), at(slot, 'model'), at(slot, 'settings')]}
    >
      <Endpoint design={design} slot={slot} />
      <Settings design={design} slot={slot} />
    </Fold>
  );
}

function Endpoint({ slot }: Subject<Agent>): ReactElement {
  const { connection, model } = slot.value;
  const names = useConnectionNames();
  const accepted = useTrust((trust) => trust.modelsAccepted);
  return (
    <>
      {!accepted && (connection ?? model) && <Callout tone="info">{modelText.notAccepted}</Callout>}
      <div className="grid grid-cols-2 gap-3">
        <Choice
          slot={at(slot, 'connection')}
          label={modelText.connection}
          hint={connection && !names.includes(connection) && modelText.noSuchConnection}
          options={[
            [undefined, modelText.defaultConnection],
            ...names.map((name) => [name, name] as const),
          ]}
        />
        <TextField
          slot={at(slot, 'model')}
          notation={optional(TRIMMED)}
          label={modelText.model}
          hint={modelText.modelHint}
          placeholder={modelText.byDefault}
        />
      </div>
    </>
  );
}

function Settings({ design, slot }: Subject<Agent>): ReactElement {
  const settings = at(slot, 'settings');
  const unset = [undefined, modelText.byDefault] as const;
  const forced = [...callableBy(design, slot.value)].map((name) => [name, name] as const);
  return (
    <>
      <div className="grid grid-cols-2 gap-3">
        {(['temperature', 'maxTokens'] as const).map((key) => (
          <TextField
            key={key}
            slot={at(settings, key)}
            notation={optional(NUMBER)}
            label={modelText[key]}
            placeholder={modelText.byDefault}
          />
        ))}
        <TextField
          slot={at(settings, 'reasoning')}
          notation={optional(TRIMMED)}
          label={modelText.reasoning}
          placeholder={modelText.byDefault}
          suggestions={EFFORTS}
        />
        <Choice
          slot={at(settings, 'parallelToolCalls')}
          label={modelText.parallel}
          options={[unset, [true, modelText.allowed], [false, modelText.oneAtATime]]}
        />
      </div>
      <Choice
        slot={at(settings, 'toolChoice')}
        label={modelText.toolChoice}
        hint={modelText.toolChoiceHint}
        options={[unset, ...optionsOf(modelText.toolChoices), ...forced]}
      />
    </>
  );
}
