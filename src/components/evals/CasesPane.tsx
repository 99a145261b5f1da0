import { ChevronLeft, ChevronRight } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { evalsText } from '../../i18n/evals';
import { changeBenchView, PAGE_SIZE, useBenchView } from '../../store/cases';
import { useDesign } from '../../store/design';
import { useBench } from '../../store/evals';
import { IconButton } from '../ui/Button';
import { CaseEditor } from './CaseEditor';
import { CaseRow, COLUMNS } from './CaseRow';
import { CaseTools, ReviewNote } from './CaseTools';
import { shownCases } from './shownCases';

const text = evalsText.table;

export function CasesPane(): ReactElement {
  const cases = useDesign(({ design }) => design.cases);
  const run = useBench((bench) => bench.run);
  const { filter, search, offset, pinned } = useBenchView();
  const [edited, setEdited] = useState<number>();

  const shown = shownCases(cases, run, { filter, search, pinned });
  const place = Math.max(0, Math.min(offset, shown.length - 1));
  const first = place - (place % PAGE_SIZE);
  return (
    <>
      <CaseTools />
      <ReviewNote />
      {shown.length > 0 && (
        <div role="table" aria-label={text.label} className="text-xs">
          <div role="row" className={`${COLUMNS} py-1 font-medium text-muted @max-2xl:sr-only`}>
            <span role="columnheader">{text.number}</span>
            <span role="columnheader">{text.ask}</span>
            <span role="columnheader">{text.expected}</span>
            <span role="columnheader">{text.result}</span>
            <span role="columnheader" className="sr-only">
              {text.actions}
            </span>
          </div>
          {shown.slice(first, first + PAGE_SIZE).map(({ index, testCase, outcome }) => (
            <CaseRow
              key={index}
              index={index}
              testCase={testCase}
              outcome={outcome}
              run={run}
              onEdit={setEdited}
            />
          ))}
        </div>
      )}
      {shown.length === 0 && (
        <div className="mx-auto max-w-md px-4 py-8 text-center">
          <p className="font-medium">{cases.length === 0 ? text.none : text.noMatch}</p>
          {cases.length === 0 && <p className="mt-1 text-xs text-muted">{text.noneHint}</p>}
        </div>
      )}
      {shown.length > PAGE_SIZE && <Pager first={first} total={shown.length} />}
      {edited !== undefined && <CaseEditor index={edited} onClose={() => setEdited(undefined)} />}
    </>
  );
}

function Pager({ first, total }: { first: number; total: number }): ReactElement {
  const end = Math.min(first + PAGE_SIZE, total);
  return (
    <div className="sticky bottom-0 flex items-center justify-end gap-1 border-t bg-surface px-3 py-1 text-xs">
      <span className="mr-1 text-muted tabular-nums">{text.range(first + 1, end, total)}</span>
      <IconButton
        size="small"
        icon={ChevronLeft}
        label={text.previous}
        disabled={first === 0}
        onClick={() => changeBenchView({ offset: first - PAGE_SIZE })}
      />
      <IconButton
        size="small"
        icon={ChevronRight}
        label={text.next}
        disabled={end === total}
        onClick={() => changeBenchView({ offset: end })}
      />
    </div>
  );
}
