import { Plus, Sparkles, Upload } from 'lucide-react';
import type { ReactElement } from 'react';
import { flushSync } from 'react-dom';
import { nameOf } from '../../engine/design/graph';
import { designerText } from '../../i18n/designer';
import { evalsText } from '../../i18n/evals';
import {
  acceptCases,
  addCases,
  changeBenchView,
  removeCases,
  showCases,
  useBenchView,
  type Filter,
} from '../../store/cases';
import { useDesign } from '../../store/design';
import { proposeMoreCases } from '../../store/designer';
import { useBench } from '../../store/evals';
import { FileButton } from '../library/FileButton';
import { Button } from '../ui/Button';
import { Callout } from '../ui/Callout';
import { askFieldId } from './CaseRow';

const text = evalsText.table;

function addBlankCase(): void {
  const index = useDesign.getState().design.cases.length;
  flushSync(() => addCases([{ messages: [{ role: 'user', content: '' }], expect: {} }]));
  document.getElementById(askFieldId(index))?.focus();
}

export function CaseTools(): ReactElement {
  const isBusy = useBench(({ task }) => task !== undefined);
  const hasCases = useDesign(({ design }) => design.cases.length > 0);
  return (
    <div className="flex flex-wrap items-center gap-1.5 px-4 pt-2 pb-1 @max-md:[&_svg]:hidden">
      <Button size="small" icon={Plus} onClick={addBlankCase}>
        {text.add}
      </Button>
      <FileButton label={text.fromFile} className="h-7! px-2.5! text-xs!">
        <Upload size={14} aria-hidden />
        {text.fromFile}
      </FileButton>
      <Button
        size="small"
        icon={Sparkles}
        disabled={isBusy}
        title={designerText.proposeHint}
        onClick={proposeMoreCases}
      >
        {designerText.propose}
      </Button>
      {hasCases && <Finder />}
    </div>
  );
}

function Finder(): ReactElement {
  const { filter, search } = useBenchView();
  const route = useDesign(({ design }) => {
    if (filter.kind !== 'route') return undefined;
    const { expected, actual } = filter;
    const answerer = actual === undefined ? evalsText.matrix.nobody : nameOf(design, actual);
    return text.route(nameOf(design, expected), answerer);
  });
  return (
    <div className="ml-auto flex max-w-sm min-w-64 flex-1 gap-1.5 @max-2xl:max-w-none">
      <input
        type="search"
        aria-label={text.search}
        placeholder={text.search}
        value={search}
        onChange={({ target }) => changeBenchView({ search: target.value, offset: 0 })}
        className="control h-7 text-xs"
      />
      <select
        aria-label={text.filter}
        value={filter.kind}
        onChange={({ target }) =>
          changeBenchView({ filter: { kind: target.value } as Filter, offset: 0 })
        }
        className="control h-7 py-0 text-xs"
      >
        {Object.entries({ ...text.filters, ...evalsText.status, ...(route && { route }) }).map(
          ([kind, label]) => (
            <option key={kind} value={kind}>
              {label}
            </option>
          ),
        )}
      </select>
    </div>
  );
}

export function ReviewNote(): ReactElement | null {
  const cases = useDesign(({ design }) => design.cases);
  const indexes = cases.flatMap(({ modelLabelled }, index) => (modelLabelled ? index : []));
  if (indexes.length === 0) return null;
  const settle = (how: (indexes: number[]) => void) => () => {
    how(indexes);
    showCases();
  };
  return (
    <Callout tone="info" role="status" className="mx-4 mb-2">
      <div className="flex flex-wrap items-center gap-x-2 gap-y-1.5">
        <p className="grow">{text.unreviewed(indexes.length)}</p>
        <Button size="small" className="-my-1" onClick={settle(acceptCases)}>
          {text.acceptAll}
        </Button>
        <Button size="small" className="-my-1" onClick={settle(removeCases)}>
          {text.discardAll}
        </Button>
      </div>
    </Callout>
  );
}
