import type { Expectation } from '../engine/evals/testCase';
import { catalog } from './catalog';
import { allOf, counted, formatNumber } from './format';
import { percent } from './pieces';

export const evalsText = catalog('evalsText', {
  run: 'Run tests',
  stop: 'Stop',
  repeats: 'Repeats',
  times: (count: number) => (count === 1 ? 'Once' : `${count} times`),
  estimate: (calls: number) => `about ${counted(calls, 'model call')}`,
  estimateHint: 'If every case takes its shortest route. Tool calls and detours add to it.',
  liveTools: 'Allow live tools',
  liveToolsHint: 'For the next run only: ask, http and mcp tools without a stand-in really run.',
  crashed: 'The test bench could not go on',
  notKept: 'The run could not be stored, and lasts only as long as this tab. Export it to keep it.',

  progress: 'Progress',
  done: (done: number, total: number) => `${formatNumber(done)} / ${formatNumber(total)}`,
  backingOff: 'The provider is limiting the rate, so the run has slowed down.',
  // Plain digits, so that the line reads the same to a script.
  total: (passed: number, total: number) => `${passed} of ${total} passed`,
  counts: {
    failed: (count: number) => `${formatNumber(count)} failed`,
    flaky: (count: number) => `${formatNumber(count)} flaky`,
    error: (count: number) => counted(count, 'provider error'),
    notRun: (count: number) => `${formatNumber(count)} not run`,
  },
  rate: (passed: number, total: number, [low, high]: [number, number]) =>
    `${formatNumber(passed)}/${counted(total, 'attempt')}, 95% interval ${percent(low)} to ${percent(high)}`,
  simulated:
    'These results come from a simulation: the offline demo matches words. Connect a model to test real routing.',
  stopped: 'The run was stopped before its end.',
  halted: 'The provider answered none of the first cases, so the rest were not run.',
  outdated: (when: string) => `The design or its cases have changed since this run (${when}).`,
  expected: (what: string) => `Expected: ${what}`,
  csv: 'Export CSV',
  junit: 'Export JUnit XML',

  views: 'Views',
  panes: { cases: 'Cases', matrix: 'Confusion matrix', runs: 'Compare runs', fix: 'Fix' },
  status: {
    passed: 'Passed',
    failed: 'Failed',
    flaky: 'Flaky',
    error: 'Provider error',
    notRun: 'Not run',
  },

  table: {
    label: 'Cases',
    number: '#',
    ask: 'User says',
    expected: 'Expected',
    result: 'Result',
    actions: 'Actions',
    askOf: (number: number) => `Case ${number}: user says`,
    expectedOf: (number: number) => `Case ${number}: expected agent`,
    anyone: 'Any agent',
    edit: (number: number) => `Edit case ${number}`,
    remove: (number: number) => `Remove case ${number}`,
    accept: (number: number) => `Accept case ${number}`,
    debug: 'Debug',
    debugOf: (number: number) => `Debug case ${number}`,
    startsAt: (name: string) => `starts at ${name}`,
    history: (count: number) => `${counted(count, 'more message')} of history`,
    modelLabelled: 'model-labelled',
    expects: ({ path, firstCall, calls, neverCalls, contains }: Expectation) =>
      [
        path?.length && path.join(' → '),
        firstCall !== undefined && `first call: ${firstCall ?? 'none'}`,
        calls?.length && `calls ${allOf(calls)}`,
        neverCalls?.length && `never calls ${allOf(neverCalls)}`,
        contains && `says "${contains}"`,
      ]
        .filter(Boolean)
        .join(' · '),
    add: 'Add case',
    fromFile: 'Add from a file',
    search: 'Search cases',
    filter: 'Show',
    filters: {
      all: 'All cases',
      notPassed: 'All that did not pass',
      unreviewed: 'Not yet accepted',
    },
    route: (expected: string, actual: string) => `${expected}, answered by ${actual}`,
    unreviewed: (count: number) =>
      `A model wrote and labelled ${counted(count, 'case')}. Check that ${count === 1 ? 'it expects' : 'each expects'} the right agent.`,
    acceptAll: 'Accept all',
    discardAll: 'Discard all',
    none: 'No cases yet',
    noneHint:
      'A case is a message and the agent who should answer it. Add one here, save one from the chat, or import a CSV file with the columns “message” and “agent”.',
    noMatch: 'No case matches.',
    range: (first: number, last: number, total: number) =>
      `${formatNumber(first)}–${formatNumber(last)} of ${formatNumber(total)}`,
    previous: 'Previous page',
    next: 'Next page',
  },

  editor: {
    title: (number: number) => `Case ${number}`,
    name: 'Title',
    start: 'Starts at',
    entry: 'The entry',
    history: 'History',
    historyHint: 'As Chat Completions JSON, tool calls included. The case runs one turn from here.',
    expectations: 'Expects',
    agent: 'Last reply from',
    path: 'Path',
    pathHint: 'Every agent or group in order, with commas.',
    firstCall: 'First call',
    firstCallHint: 'A tool or handoff, or None for no call.',
    contains: 'Reply contains',
    calls: 'Calls',
    neverCalls: 'Never calls',
    callsHint: 'Tools or handoff tools, with commas.',
    setUp: 'Set-up',
    variables: 'Variables',
    variablesHint: 'JSON: {"verified": true}',
    toolResults: 'Stand-in results',
    toolResultsHint: 'JSON, by tool: {"lookup_order": "Lost"}',
    deny: 'Denied approvals',
    denyHint: 'Tools, handoff tools or target agents. All others are granted.',
    done: 'Done',
  },

  matrix: {
    caption: 'Each row is an expected agent, and each column the agent who answered.',
    corner: 'Expected \\ actual',
    nobody: 'Nobody',
    right: 'Right',
    share: percent,
    cell: (count: number, expected: string, actual: string) =>
      `${formatNumber(count)} expected at ${expected}, answered by ${actual}`,
    cut: (shown: number, all: number) =>
      `These are the ${shown} of ${formatNumber(all)} expected agents with the most misroutes. The CSV export has them all.`,
    empty: 'Run cases that expect an agent, and this shows who is mistaken for whom.',
  },

  runs: {
    empty:
      'Runs are kept. Run the tests before and after an edit, or on two models, and compare them here.',
    before: 'Before',
    after: 'After',
    simulation: 'simulation',
    unfinished: 'unfinished',
    show: 'Show results',
    sameDesign: 'Both ran on the same design.',
    otherDesign: 'The design was edited between them.',
    changes: {
      broken: (count: number) => `${formatNumber(count)} broken`,
      fixed: (count: number) => `${formatNumber(count)} fixed`,
      unchanged: (count: number) => `${formatNumber(count)} unchanged`,
      unknown: (count: number) => `${formatNumber(count)} not comparable`,
    },
    unknownHint: 'One of the runs lacks these cases, did not get to them or met a provider error.',
    more: (count: number) => `Show ${formatNumber(count)} more`,
  },

  marks: {
    crossings: formatNumber,
    misroutes: (wrong: number, all: number) =>
      `${formatNumber(wrong)}/${formatNumber(all)} misrouted`,
    missed: (count: number, all: number) => `${formatNumber(count)}/${formatNumber(all)} missed`,
    uncovered: 'no case',
  },
});
