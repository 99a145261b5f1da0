import { clsx } from 'clsx';
import { ShieldAlert, TriangleAlert } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { isDanger, type Finding } from '../../engine/design/checks/finding';
import type { Design } from '../../engine/design/schema';
import type { Problem } from '../../engine/input/problem';
import { checksText } from '../../i18n/checks';
import { problemText } from '../../i18n/problems';
import { fixFinding, showFinding } from '../../store/checks';
import { Button } from '../ui/Button';

interface FindingRowProps {
  finding: Finding;
  design: Design;
  onFixed: () => void;
}

export function FindingRow({ finding, design, onFixed }: FindingRowProps): ReactElement {
  const [refusal, setRefusal] = useState<{ of: Finding; problem: Problem }>();
  const danger = isDanger(finding);
  const Icon = danger ? ShieldAlert : TriangleAlert;
  const advice = checksText.advice(finding, design);

  const fix = (): void => {
    const problem = fixFinding(finding);
    if (problem) setRefusal({ of: finding, problem });
    else onFixed();
  };

  return (
    <li className={clsx('relative flex gap-2 px-3 py-2.5 leading-5', danger && 'bg-danger-soft')}>
      <Icon
        size={15}
        role="img"
        aria-label={danger ? checksText.danger : checksText.warning}
        className={clsx('mt-0.5 shrink-0', danger ? 'text-danger' : 'text-warn')}
      />
      <div className="flex min-w-0 flex-1 flex-col items-start wrap-anywhere">
        {/* Cases have no page in the inspector. */}
        <button
          type="button"
          disabled={finding.path[0] === 'cases'}
          onClick={() => showFinding(finding)}
          className="text-left font-medium after:absolute after:inset-0 enabled:hover:underline"
        >
          {checksText.finding(finding, design)}
        </button>
        <p className="text-muted">{advice}</p>
        {finding.fix && (
          <Button size="small" className="relative mt-1.5 max-w-full" onClick={fix}>
            <span className="truncate">{checksText.fix(finding.fix, design)}</span>
          </Button>
        )}
        {refusal?.of === finding && (
          <p role="alert" className="mt-1 text-danger">
            {checksText.notFixed(problemText.cause(refusal.problem))}
          </p>
        )}
      </div>
    </li>
  );
}
