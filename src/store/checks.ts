import { create } from 'zustand';
import { applyFix } from '../engine/design/checks/applyFix';
import type { Finding } from '../engine/design/checks/finding';
import { runChecks } from '../engine/design/checks/runChecks';
import type { Design } from '../engine/design/schema';
import type { Problem } from '../engine/input/problem';
import { useDesign } from './design';
import { editDesign } from './editDesign';
import { jumpTo } from './inspector';
import type { Store } from './store';

const PAUSE_MS = 300;

interface Checked {
  /** The design as it was when it was checked. The findings' paths point into this one. */
  design: Design;
  findings: Finding[];
}

function check(): Checked {
  const { design } = useDesign.getState();
  return { design, findings: runChecks(design) };
}

export const useChecks: Store<Checked> = create(check);

/** Brings the findings up to date. Says whether they were already. */
function refresh(): boolean {
  const current = useChecks.getState().design === useDesign.getState().design;
  if (!current) useChecks.setState(check());
  return current;
}

let pause: ReturnType<typeof setTimeout> | undefined;

// Checks wait for a pause, so that they never cost a keystroke or a drag a frame.
useDesign.subscribe(() => {
  clearTimeout(pause);
  pause = setTimeout(refresh, PAUSE_MS);
});

export function showFinding(finding: Finding): void {
  const meant = finding.code === 'unknownKey' && finding.lookalike;
  jumpTo(meant ? finding.path.with(-1, meant) : finding.path);
}

export function fixFinding(finding: Finding): Problem | undefined {
  // After an edit, a path may lead somewhere else, so the same finding has to turn up again.
  const same = (other: Finding): boolean => JSON.stringify(other) === JSON.stringify(finding);
  const { fix, path } = finding;
  if (!fix || !(refresh() || useChecks.getState().findings.some(same))) return undefined;
  const problem = editDesign((draft) => applyFix(draft, path, fix));
  refresh();
  return problem;
}
