import { clsx } from 'clsx';
import { Download, FlaskConical, History, Wand2, type LucideIcon } from 'lucide-react';
import type { ReactElement } from 'react';
import { isRunOf } from '../../engine/evals/compare';
import { isSimulated, type TestRun } from '../../engine/evals/results';
import { summaryOf, wilson } from '../../engine/evals/statistics';
import { designerText } from '../../i18n/designer';
import { evalsText as text } from '../../i18n/evals';
import { formatDate } from '../../i18n/format';
import { joined } from '../../i18n/pieces';
import { timelineText } from '../../i18n/timeline';
import { showCases } from '../../store/cases';
import { reportCrash } from '../../store/crash';
import { useDesign } from '../../store/design';
import { tryFix } from '../../store/designer';
import { useBench } from '../../store/evals';
import { downloadReport } from '../../store/testReports';
import { Button } from '../ui/Button';
import { Callout } from '../ui/Callout';
import { modelNames } from './modelNames';
import { STATUS_LOOKS } from './StatusMark';

const COUNTED = ['failed', 'flaky', 'error', 'notRun'] as const;

function useEndedRun(): TestRun | undefined {
  return useBench((bench) => (bench.run?.state === 'running' ? undefined : bench.run));
}

export function RunTotal(): ReactElement {
  const run = useEndedRun();
  return (
    <div className="flex flex-wrap items-center gap-x-3 gap-y-2 @max-2xl:order-last">
      <p role="status" className="text-lg font-semibold">
        {run && text.total(summaryOf(run).cases.passed, run.results.length)}
      </p>
      {run && <Counts run={run} />}
    </div>
  );
}

function Counts({ run }: { run: TestRun }): ReactElement[] {
  const { cases } = summaryOf(run);
  return COUNTED.filter((status) => cases[status] > 0).map((status) => (
    <button
      key={status}
      type="button"
      onClick={() => showCases({ filter: { kind: status } })}
      className={clsx('h-6 rounded-full px-2.5 text-xs font-medium', STATUS_LOOKS[status].pill)}
    >
      {text.counts[status](cases[status])}
    </button>
  ));
}

export function RunActions(): ReactElement | null {
  const run = useEndedRun();
  const isBusy = useBench(({ task }) => task !== undefined);
  if (!run) return null;
  const { cases, spent } = summaryOf(run);
  return (
    <div className="flex flex-wrap gap-1.5 px-2.5 py-1 @max-md:[&_svg]:hidden">
      {cases.failed + cases.flaky > 0 && (
        <Button
          size="small"
          icon={Wand2}
          disabled={isBusy}
          title={designerText.fix.hint(spent.calls + 1)}
          onClick={tryFix}
        >
          {designerText.fix.suggest}
        </Button>
      )}
      <Button
        size="small"
        icon={Download}
        onClick={() => void downloadReport(run, 'csv').catch(reportCrash)}
      >
        {text.csv}
      </Button>
      <Button
        size="small"
        icon={Download}
        onClick={() => void downloadReport(run, 'xml').catch(reportCrash)}
      >
        {text.junit}
      </Button>
    </div>
  );
}

function factsOf(run: TestRun): string[] {
  const { attempts, spent } = summaryOf(run);
  const judged = attempts.passed + attempts.failed;
  const { calls, unmetered, unpriced } = spent;
  const facts = [...modelNames(run), timelineText.calls(calls)];
  if (unmetered < calls) facts.push(timelineText.tokens(spent.input + spent.output, unmetered > 0));
  if (calls > 0 && !isSimulated(run))
    facts.push(timelineText.cost(unpriced < calls ? spent.cost : undefined, unpriced > 0));
  facts.push(timelineText.duration(run.ms));
  if (run.repeats > 1 && judged > 0)
    facts.push(text.rate(attempts.passed, judged, wilson(attempts.passed, judged)));
  return facts;
}

export function RunNotes(): ReactElement | null {
  const run = useEndedRun();
  const isCurrent = useDesign(({ design }) => run && isRunOf(run, design));
  if (!run) return null;
  return (
    <div className="flex flex-col gap-1 text-xs text-muted">
      <p className="wrap-anywhere">{joined(...factsOf(run))}</p>
      {isSimulated(run) && <Note icon={FlaskConical}>{text.simulated}</Note>}
      {run.state === 'stopped' && <Note icon={History}>{text.stopped}</Note>}
      {!isCurrent && <Note icon={History}>{text.outdated(formatDate(run.startedAt))}</Note>}
      {run.state === 'halted' && (
        <Callout tone="error" className="text-ink">
          {text.halted}
        </Callout>
      )}
    </div>
  );
}

function Note({ icon: Icon, children }: { icon: LucideIcon; children: string }): ReactElement {
  return (
    <p className="flex gap-1.5 text-warn">
      <Icon size={14} aria-hidden className="mt-px shrink-0" />
      {children}
    </p>
  );
}
