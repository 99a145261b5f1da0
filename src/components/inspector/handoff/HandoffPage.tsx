import { ArrowRight, CornerUpLeft } from 'lucide-react';
import type { ReactElement } from 'react';
import { drawnHandoffs, findAgent, handoffsFrom, nameOf } from '../../../engine/design/graph';
import { formOf } from '../../../engine/design/parameters';
import { DEFAULT_MAX_REPEATS, type Handoff } from '../../../engine/design/schema';
import { sensitiveToolsGained } from '../../../engine/design/sensitive';
import { variableNames } from '../../../engine/design/variables';
import { handoffText, inspectorText } from '../../../i18n/inspector';
import {
  addHandoff,
  nameTransfer,
  reconnectHandoff,
  removeSelection,
} from '../../../store/editing';
import { openHolder } from '../../../store/inspector';
import { Button } from '../../ui/Button';
import { Callout } from '../../ui/Callout';
import { BreakpointButton } from '../BreakpointButton';
import { Choice, Flag, holderOptions, holdersBut } from '../fields/Choice';
import { ScriptField } from '../fields/CodeField';
import { ContextField } from '../fields/ContextField';
import { Fold } from '../fields/Fold';
import { NUMBER, optional, PROSE, TRIMMED } from '../fields/notations';
import { RequiresField } from '../fields/RequiresField';
import { HolderTag } from '../fields/Rows';
import { SchemaField } from '../fields/SchemaField';
import { at, narrowed, orBlank, partOf, type Slot, type Subject } from '../fields/slot';
import { TextField } from '../fields/TextField';
import { ValuesField } from '../fields/ValuesField';
import { Page } from '../Page';
import { SNIPPETS } from '../snippets';
import { HandoffPreview } from './HandoffPreview';

export function HandoffPage({
  index,
  ...subject
}: Subject<Handoff> & { index: number }): ReactElement {
  const { design, slot } = subject;
  const { from, to, input } = slot.value;
  const title = (
    <>
      <HolderTag id={from} />
      <ArrowRight
        size={14}
        role="img"
        aria-label={handoffText.arrow}
        className="shrink-0 text-muted"
      />
      <HolderTag id={to} />
    </>
  );
  return (
    <Page
      title={title}
      back={{ label: inspectorText.backTo(nameOf(design, from)), run: () => openHolder(from) }}
      remove={{
        label: handoffText.remove,
        run: () => removeSelection({ holders: [], handoffs: [index] }),
      }}
    >
      <TextField
        multiline
        slot={orBlank(at(slot, 'when'), '')}
        notation={PROSE}
        label={handoffText.when}
        placeholder={handoffText.whenExample}
      />
      <OwnDescription slot={at(slot, 'toolDescription')} />
      <HandoffPreview {...subject} />
      <ContextField slot={orBlank(at(slot, 'context'), { kind: 'full' })} />
      <Approval {...subject} />
      <RequiresField slot={at(slot, 'requires')} />
      <Ends {...subject} index={index} />
      <BreakpointButton point={{ from, to }} />
      <Fold
        title={handoffText.input}
        summary={formOf(input ?? {})
          .map(({ name }) => name)
          .join(', ')}
        covers={[at(slot, 'input')]}
      >
        <SchemaField slot={at(slot, 'input')} hint={handoffText.inputHint} />
      </Fold>
      <OnCrossing {...subject} />
      <Overrides slot={slot} index={index} />
    </Page>
  );
}

function OwnDescription({ slot }: { slot: Slot<string | undefined> }): ReactElement | null {
  if (slot.value === undefined) return null;
  const drop = (
    <Button size="small" onClick={() => slot.set(undefined)}>
      {handoffText.dropOwnDescription}
    </Button>
  );
  return (
    <Callout tone="info" actions={drop}>
      {handoffText.hasOwnDescription}
    </Callout>
  );
}

function Approval({ design, slot }: Subject<Handoff>): ReactElement {
  const { from, to, approve } = slot.value;
  const gained = sensitiveToolsGained(design, from, to);
  const outcome = approve === false ? handoffText.gainsUnasked : handoffText.gains;
  return (
    <Choice
      slot={at(slot, 'approve')}
      label={handoffText.approve}
      hint={gained.length > 0 ? outcome(nameOf(design, to), gained) : handoffText.gainsNothing}
      options={[
        [undefined, gained.length > 0 ? handoffText.defaultAsks : handoffText.defaultPasses],
        [true, handoffText.always],
        [false, handoffText.never],
      ]}
    />
  );
}

function Ends({ design, slot, index }: Subject<Handoff> & { index: number }): ReactElement {
  const { from, to } = slot.value;
  const end = (key: 'from' | 'to'): Slot<string> => ({
    ...at(slot, key),
    set(id) {
      reconnectHandoff(index, key, id);
      return undefined;
    },
  });
  const senders = new Set(
    drawnHandoffs(design)
      .filter((edge) => edge.to === to)
      .map((edge) => edge.from),
  );
  senders.delete(from);
  const targets = handoffsFrom(design, from).flatMap((edge) => (edge.to === to ? [] : edge.to));
  const oneWay =
    findAgent(design, to) && !handoffsFrom(design, to).some((back) => back.to === from);
  return (
    <div className="grid grid-cols-2 gap-x-3 gap-y-2">
      <Choice
        slot={end('from')}
        label={handoffText.from}
        options={holderOptions(design.agents.filter(({ id }) => id !== to && !senders.has(id)))}
      />
      <Choice
        slot={end('to')}
        label={handoffText.to}
        options={holdersBut(design, [from, ...targets])}
      />
      {oneWay && (
        <Button
          size="small"
          icon={CornerUpLeft}
          className="w-fit"
          onClick={() => addHandoff(to, from)}
        >
          {handoffText.addWayBack}
        </Button>
      )}
    </div>
  );
}

function OnCrossing({ design, slot }: Subject<Handoff>): ReactElement {
  const set = orBlank(at(slot, 'set'), {});
  const code = at(slot, 'code');
  const hasScript = partOf(slot, 'hasScript', code.value !== undefined, (wanted) =>
    code.set(wanted ? SNIPPETS.handoff() : undefined),
  );
  const effects = [...Object.keys(set.value), ...(hasScript.value ? [handoffText.aScript] : [])];
  return (
    <Fold title={handoffText.onCrossing} summary={effects.join(', ')} covers={[set, code]}>
      <ValuesField slot={set} hint={handoffText.setHint} known={variableNames(design)} />
      <Flag slot={hasScript} label={handoffText.runScript} />
      {code.value !== undefined && (
        <ScriptField
          bare
          slot={narrowed(code, code.value)}
          label={inspectorText.code}
          hint={inspectorText.sandbox}
        />
      )}
    </Fold>
  );
}

function Overrides({ slot, index }: { slot: Slot<Handoff>; index: number }): ReactElement {
  const name = { ...at(slot, 'toolName'), set: (next?: string) => nameTransfer(index, next) };
  const description = at(slot, 'toolDescription');
  const repeats = at(slot, 'maxRepeats');
  const all = [name, description, repeats];
  const changed = all.filter(({ value }) => value !== undefined).length;
  return (
    <Fold title={inspectorText.advanced} summary={inspectorText.changed(changed)} covers={all}>
      <TextField
        mono
        slot={name}
        notation={optional(TRIMMED)}
        label={handoffText.toolName}
        hint={handoffText.toolNameHint}
      />
      <TextField
        multiline
        slot={description}
        notation={optional(PROSE)}
        label={handoffText.toolDescription}
        hint={handoffText.toolDescriptionHint}
      />
      <TextField
        slot={repeats}
        notation={optional(NUMBER)}
        label={handoffText.maxRepeats}
        hint={handoffText.maxRepeatsHint}
        placeholder={String(DEFAULT_MAX_REPEATS)}
      />
    </Fold>
  );
}
