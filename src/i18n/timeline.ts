import type { Line } from '../engine/debug/outline';
import { catalog } from './catalog';
import { counted, formatNumber } from './format';
import { dollars, tally } from './pieces';

function duration(ms: number): string {
  return ms < 1000 ? `${Math.round(ms)} ms` : `${formatNumber(ms / 1000)} s`;
}

export const timelineText = catalog('timelineText', {
  calls: (count: number) => counted(count, 'model call'),
  handoffs: (count: number) => counted(count, 'handoff'),
  tokens: (count: number | undefined, isPartial: boolean) =>
    count === undefined
      ? 'tokens unknown'
      : `${isPartial ? 'at least ' : ''}${counted(count, 'token')}`,
  cost: (amount: number | undefined, isPartial: boolean) =>
    amount === undefined ? 'cost unknown' : `${isPartial ? 'at least ' : ''}${dollars(amount)}`,
  duration,
  steps: 'Steps',
  person: 'You',

  callName: (agent: string, number: number) => `${agent}, call ${number}`,
  toolName: (tool: string) => `Tool ${tool}`,
  bar: {
    running: '…',
    reply: 'reply',
    tools: (count: number) => (count === 1 ? 'call' : `${count} calls`),
    crossed: (to: string) => `→ ${to}`,
    looped: () => 'loop',
    lost: () => 'no target',
    failed: 'failed',
    stopped: 'halted',
    summary: 'summary',
    selection: 'selects',
    guardrail: 'guardrail',
  },
  mark: {
    user: 'You wrote',
    steering: 'You steered',
    handoff: (from: string, to: string) => `Handoff ${from} → ${to}`,
    approved: 'You said yes',
    denied: 'You said no',
    loop: 'Warning: a loop',
    notice: 'Warning',
    blocked: 'Warning: blocked text',
  },

  deselect: 'Close the step',
  saw: 'Saw',
  messages: (count: number) => counted(count, 'message'),
  chose: 'Chose',
  noTools: 'no tools',
  took: 'Took',
  firstToken: (ms: number) => `first token after ${duration(ms)}`,
  used: 'Used',
  usage: (input: number, output: number) =>
    `${formatNumber(input)} in, ${formatNumber(output)} out`,
  ranOn: 'Ran on',
  source: {
    demo: 'the offline demo (simulated)',
    manual: 'you, by hand',
    history: 'an imported history',
  },

  viewRequest: 'View request',
  fork: 'Fork from here',
  forkWithChange: 'Change and fork…',
  keepCase: 'Keep as test case',
  askAgain: (times: number) => `Ask again ×${times}`,
  times: 'How many times',
  cancelSampling: 'Cancel',
  sampled: (done: number, wanted: number) => `${done} of ${wanted}`,
  share: tally,
  decision: { answer: 'Answers itself', failure: 'Failed' },

  compare: 'Compare',
  export: 'Export',
  exportTitle: 'Export this conversation',
  formats: {
    markdown: { name: 'Markdown', hint: 'To read, or to paste into a report.' },
    messages: {
      name: 'Chat Completions messages',
      hint: 'The main conversation as a JSON list, which Baton can import again.',
    },
    otlp: {
      name: 'OTLP JSON',
      hint: 'A trace for each turn, in the OpenTelemetry GenAI conventions.',
    },
  },

  line: (line: Line) => {
    switch (line.kind) {
      case 'user':
        return 'You';
      case 'reply':
        return line.speaker;
      case 'tool':
        return `${line.tool}(${line.args})`;
      case 'handoff':
        return `${line.from} → ${line.to}`;
      case 'loop':
        return `Broke a loop: ${line.cycle.join(' → ')}`;
      case 'blocked':
        return 'Blocked by a guardrail';
      case 'failure':
        return `Failed: ${line.text}`;
    }
  },
});
