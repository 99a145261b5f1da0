import { create } from 'zustand';
import { askIndexOf, type TestCase } from '../engine/evals/testCase';
import type { Status } from '../engine/evals/results';
import { casesText } from '../i18n/cases';
import { undo, useDesign } from './design';
import { editDesign } from './editDesign';
import type { Store } from './store';
import { dismissToast, showToast } from './toasts';
import { showTab, useView } from './view';

export type Filter =
  | { kind: 'all' | 'unreviewed' | 'notPassed' | Status }
  /** One cell of the confusion matrix. */
  | { kind: 'route'; expected: string; actual: string | undefined };

interface BenchView {
  pane: 'cases' | 'matrix' | 'runs' | 'fix';
  filter: Filter;
  search: string;
  /** The table shows the page that holds this place among the filtered cases. */
  offset: number;
  /** The case that is being edited, which no filter hides meanwhile. */
  pinned?: number;
}

export const PAGE_SIZE = 50;

const START: BenchView = { pane: 'cases', filter: { kind: 'all' }, search: '', offset: 0 };

/** What the Test tab shows. It outlives the tab, so that a look at the debugger loses no place. */
export const useBenchView: Store<BenchView> = create(() => START);

export function showCases(view: Partial<BenchView> = {}): void {
  useBenchView.setState({ ...START, ...view }, true);
}

export function changeBenchView(changes: Partial<BenchView>): void {
  useBenchView.setState({ pinned: undefined, ...changes });
}

function setCases(change: (cases: TestCase[]) => TestCase[], mergeKey?: string): void {
  // Built outside the draft, which would wrap each of thousands of cases in a proxy.
  const cases = change(useDesign.getState().design.cases);
  editDesign((draft) => void (draft.cases = cases), mergeKey);
}

/** One undo step. The table turns to the first of them. */
export function addCases(added: TestCase[]): void {
  const offset = useDesign.getState().design.cases.length;
  setCases((cases) => [...cases, ...added]);
  showCases({ offset });
}

export function announceCases(title: string, lines?: string[]): void {
  const isInSight = useView.getState().tab === 'test';
  const action = isInSight ? undefined : { label: casesText.show, run: () => showTab('test') };
  showToast({ topic: 'cases', tone: 'info', title, lines, action });
}

function changeCase(index: number, change: (before: TestCase) => TestCase, key?: string): void {
  changeBenchView({ pinned: index });
  setCases((cases) => cases.map((each, place) => (place === index ? change(each) : each)), key);
}

export function setAsk(index: number, content: string): void {
  const change = (before: TestCase): TestCase => {
    const { messages } = before;
    const [place, message] = [askIndexOf(before), { role: 'user', content } as const];
    return {
      ...before,
      messages: place < 0 ? [...messages, message] : messages.with(place, message),
    };
  };
  changeCase(index, change, `ask ${index}`);
}

export function setExpectedAgent(index: number, agent: string | undefined): void {
  changeCase(index, ({ expect: { agent: _was, ...expect }, ...rest }) => ({
    ...rest,
    expect: agent === undefined ? expect : { agent, ...expect },
  }));
}

/** Offers them back, because a phone has no Undo in sight. */
export function removeCases(indexes: number[]): void {
  const gone = new Set(indexes);
  changeBenchView({ pinned: undefined });
  setCases((cases) => cases.filter((_, index) => !gone.has(index)));
  const action = { label: casesText.bringBack, run: undo };
  showToast({ topic: 'removed', tone: 'info', title: casesText.removed(gone.size), action });
  // After any other change, undoing would take back that change.
  const unsubscribe = useDesign.subscribe(() => {
    unsubscribe();
    dismissToast('removed');
  });
}

/** The person vouches for these cases, so they are model-labelled no longer. */
export function acceptCases(indexes: number[]): void {
  const accepted = new Set(indexes);
  const unmarked = ({ modelLabelled: _mark, ...rest }: TestCase): TestCase => rest;
  setCases((cases) => cases.map((each, index) => (accepted.has(index) ? unmarked(each) : each)));
}
