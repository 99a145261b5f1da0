import type { ReactElement } from 'react';
import { callNames } from '../../engine/design/caseNames';
import { isNoCall, type TestCase } from '../../engine/evals/testCase';
import { evalsText } from '../../i18n/evals';
import { useDesign } from '../../store/design';
import { Choice, holdersBut } from '../inspector/fields/Choice';
import {
  COMMA_LIST,
  JSON_OBJECT,
  JSON_VALUE,
  optional,
  PROSE,
} from '../inspector/fields/notations';
import { at, designSlot, itemAt } from '../inspector/fields/slot';
import { TextField } from '../inspector/fields/TextField';
import type { Notation } from '../inspector/fields/useDraft';
import { Button } from '../ui/Button';
import { Dialog } from '../ui/Dialog';
import { denyNotation, pathNotation } from './holderNotations';

const text = evalsText.editor;

const TEXT = optional(PROSE);
const NAMES = optional(COMMA_LIST);
const VALUES = optional(JSON_OBJECT);
/** Any JSON is read, and the design's own check refuses what is no history. */
const HISTORY = JSON_VALUE as unknown as Notation<TestCase['messages']>;
const CALL = optional<string | null>({
  write: (name) => name ?? 'None',
  read: (typed) => ({ ok: true, value: isNoCall(typed) ? null : typed.trim() }),
});

interface CaseEditorProps {
  index: number;
  onClose: () => void;
}

/** Every field of a case. Edits apply as they are typed, as in the inspector. */
export function CaseEditor({ index, onClose }: CaseEditorProps): ReactElement | null {
  const { design, opened } = useDesign();
  const testCase = design.cases[index];
  if (!testCase) return null;
  const slot = itemAt(at(designSlot(design, opened), 'cases'), index, testCase);
  const expect = at(slot, 'expect');
  const holders = holdersBut(design, []);
  const calls = [...callNames(design)];
  return (
    <Dialog title={text.title(index + 1)} onClose={onClose} wide>
      <div className="grid gap-3 sm:grid-cols-2">
        <TextField label={text.name} slot={at(slot, 'name')} notation={TEXT} />
        <Choice
          label={text.start}
          slot={at(slot, 'agent')}
          options={[[undefined, text.entry], ...holders]}
        />
        <div className="col-span-full">
          <TextField
            multiline
            mono
            label={text.history}
            hint={text.historyHint}
            slot={at(slot, 'messages')}
            notation={HISTORY}
          />
        </div>
        <h3 className="col-span-full border-t pt-3 font-semibold">{text.expectations}</h3>
        <Choice
          label={text.agent}
          slot={at(expect, 'agent')}
          options={[[undefined, evalsText.table.anyone], ...holders]}
        />
        <TextField label={text.contains} slot={at(expect, 'contains')} notation={TEXT} />
        <TextField
          label={text.path}
          hint={text.pathHint}
          slot={at(expect, 'path')}
          notation={optional(pathNotation(design))}
        />
        <TextField
          mono
          label={text.firstCall}
          hint={text.firstCallHint}
          slot={at(expect, 'firstCall')}
          notation={CALL}
          suggestions={calls}
        />
        <TextField
          mono
          label={text.calls}
          hint={text.callsHint}
          slot={at(expect, 'calls')}
          notation={NAMES}
          suggestions={calls}
        />
        <TextField
          mono
          label={text.neverCalls}
          hint={text.callsHint}
          slot={at(expect, 'neverCalls')}
          notation={NAMES}
          suggestions={calls}
        />
        <h3 className="col-span-full border-t pt-3 font-semibold">{text.setUp}</h3>
        <TextField
          multiline
          mono
          label={text.variables}
          hint={text.variablesHint}
          slot={at(slot, 'variables')}
          notation={VALUES}
        />
        <TextField
          multiline
          mono
          label={text.toolResults}
          hint={text.toolResultsHint}
          slot={at(slot, 'toolResults')}
          notation={VALUES}
        />
        <TextField
          mono
          label={text.deny}
          hint={text.denyHint}
          slot={at(slot, 'deny')}
          notation={optional(denyNotation(design))}
        />
        <Button variant="primary" className="col-span-full justify-self-end" onClick={onClose}>
          {text.done}
        </Button>
      </div>
    </Dialog>
  );
}
