import { Check, Pencil, Trash2 } from 'lucide-react';
import { memo, useState, type NamedExoticComponent, type ReactElement } from 'react';
import { nameOf } from '../../engine/design/graph';
import type { TestRun } from '../../engine/evals/results';
import { askOf } from '../../engine/evals/testCase';
import { evalsText } from '../../i18n/evals';
import { joined } from '../../i18n/pieces';
import { acceptCases, removeCases, setAsk, setExpectedAgent } from '../../store/cases';
import { useDesign } from '../../store/design';
import { IconButton } from '../ui/Button';
import { OutcomeView } from './OutcomeView';
import type { ShownCase } from './shownCases';

const text = evalsText.table;

export const COLUMNS =
  'grid gap-x-3 gap-y-1 px-4 grid-cols-[minmax(1.75rem,auto)_minmax(0,1fr)_auto] @2xl:grid-cols-[2.25rem_minmax(0,4.25fr)_minmax(0,2.25fr)_minmax(0,5.5fr)_5.25rem]';
const FIELD = 'control px-2 py-1 text-xs leading-5 not-hover:not-focus:border-transparent';
/** With more agents, a row lists them only once its field is in use. */
const LISTED_AT_ONCE = 50;

export function askFieldId(index: number): string {
  return `case-ask-${index}`;
}

interface CaseRowProps extends ShownCase {
  run: TestRun | undefined;
  onEdit: (index: number) => void;
}

function Row({ index, testCase, outcome, run, onEdit }: CaseRowProps): ReactElement {
  const number = index + 1;
  const { name, agent, messages, expect, modelLabelled } = testCase;
  const about = useDesign(({ design }) =>
    joined(
      name,
      agent !== undefined && text.startsAt(nameOf(design, agent)),
      messages.length > 1 && text.history(messages.length - 1),
    ),
  );
  const alsoExpects = useDesign(({ design }) =>
    text.expects({ ...expect, path: expect.path?.map((id) => nameOf(design, id)) }),
  );
  return (
    <div role="row" className={`${COLUMNS} border-t py-1`}>
      <span role="cell" className="pt-1.5 text-muted tabular-nums">
        {number}
      </span>
      <div role="cell">
        <textarea
          id={askFieldId(index)}
          rows={1}
          aria-label={text.askOf(number)}
          placeholder={text.ask}
          value={askOf(testCase)}
          onChange={({ target }) => setAsk(index, target.value)}
          className={`${FIELD} -mx-2 w-[calc(100%+0.5rem)] block field-sizing-content max-h-24 resize-none`}
        />
        <p className="text-2xs wrap-anywhere text-muted">
          {modelLabelled && (
            <span className="mr-1.5 rounded bg-group-soft px-1.5 py-0.5 text-group">
              {text.modelLabelled}
            </span>
          )}
          {about}
        </p>
      </div>
      <div role="cell" className="@max-2xl:col-start-2">
        {/* A narrow table has no heading over this column. */}
        <span aria-hidden className="mr-4 text-muted @2xl:hidden">
          {text.expected}
        </span>
        <ExpectedAgent index={index} agent={expect.agent} />
        <p className="text-2xs wrap-anywhere text-muted">{alsoExpects}</p>
      </div>
      <div role="cell" className="@max-2xl:col-span-2 @max-2xl:col-start-2 @2xl:pt-1.5">
        <OutcomeView run={run} outcome={outcome} number={number} />
      </div>
      <div
        role="cell"
        className="flex justify-end text-muted @max-2xl:col-start-3 @max-2xl:row-start-1"
      >
        {modelLabelled && (
          <IconButton
            size="small"
            icon={Check}
            label={text.accept(number)}
            onClick={() => acceptCases([index])}
          />
        )}
        <IconButton
          size="small"
          icon={Pencil}
          label={text.edit(number)}
          onClick={() => onEdit(index)}
        />
        <IconButton
          size="small"
          icon={Trash2}
          label={text.remove(number)}
          onClick={() => removeCases([index])}
        />
      </div>
    </div>
  );
}

// A run makes all outcomes anew several times a second, while few of their results change.
export const CaseRow: NamedExoticComponent<CaseRowProps> = memo(
  Row,
  (before, now) =>
    before.testCase === now.testCase && before.outcome?.result === now.outcome?.result,
);

function ExpectedAgent({ index, agent }: { index: number; agent?: string }): ReactElement {
  const agents = useDesign(({ design }) => design.agents);
  const groups = useDesign(({ design }) => design.groups);
  const name = useDesign(({ design }) => agent && nameOf(design, agent));
  const [isInUse, setInUse] = useState(false);
  const listed = isInUse || agents.length <= LISTED_AT_ONCE ? [...agents, ...groups] : [];
  const isListed = agent === undefined || listed.some(({ id }) => id === agent);
  return (
    <select
      aria-label={text.expectedOf(index + 1)}
      value={agent ?? ''}
      onFocus={() => setInUse(true)}
      onChange={({ target }) => setExpectedAgent(index, target.value || undefined)}
      className={`${FIELD} -ml-3 w-auto field-sizing-content h-7.5 max-w-full pr-3`}
    >
      <option value="">{text.anyone}</option>
      {(isListed ? listed : [...listed, { id: agent, name }]).map((holder) => (
        <option key={holder.id} value={holder.id}>
          {holder.name}
        </option>
      ))}
    </select>
  );
}
