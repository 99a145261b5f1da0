import type { ReactElement } from 'react';
import { PRESET_IDS, PRESETS, type PresetId } from '../../engine/model/presets';
import { connectionText as text } from '../../i18n/connection';
import { connectionButtonText } from '../../i18n/connectionButton';
import { CodeBlock } from '../ui/CodeBlock';
import { Field } from '../ui/Field';
import type { ConnectionForm } from './useConnectionForm';

const DEMO = 'demo';
const BY_HAND = 'manual';
const HOSTED = PRESET_IDS.filter((id) => PRESETS[id].keyUrl);
const LOCAL = PRESET_IDS.filter((id) => PRESETS[id].command);
const LABELS: Partial<Record<PresetId, string>> = text.presets;

export function ProviderField({ form }: { form: ConnectionForm }): ReactElement {
  const provider = form.draft?.provider;
  const notes: Partial<Record<PresetId, string>> = { ...text.setUp, qwenBeijing: text.setUp.qwen };
  const command = provider && PRESETS[provider].command?.(location.origin);
  return (
    <div className="flex flex-col gap-1.5">
      <Field label={text.provider} hint={provider && notes[provider]}>
        {(control) => (
          <select
            {...control}
            value={provider ?? (form.device.byHand ? BY_HAND : DEMO)}
            onChange={({ target: { value } }) => {
              form.editDevice({ byHand: value === BY_HAND });
              form.chooseProvider(PRESET_IDS.find((id) => id === value));
            }}
          >
            <option value={DEMO}>{connectionButtonText.demo}</option>
            <option value={BY_HAND}>{connectionButtonText.byHand}</option>
            <option value="custom">{text.custom}</option>
            <Presets label={text.hosted} ids={HOSTED} />
            <Presets label={text.local} ids={LOCAL} />
          </select>
        )}
      </Field>
      {command && <CodeBlock>{command}</CodeBlock>}
    </div>
  );
}

function Presets({ label, ids }: { label: string; ids: PresetId[] }): ReactElement {
  return (
    <optgroup label={label}>
      {ids.map((id) => (
        <option key={id} value={id}>
          {LABELS[id] ?? PRESETS[id].label}
        </option>
      ))}
    </optgroup>
  );
}
