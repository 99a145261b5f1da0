import type { Reply, StreamedReply } from '../../e2e/mock/script';
import type { CodeTarget } from '../../src/engine/code/export/features';
import type { Design, DesignFile } from '../../src/engine/design/schema';
import type { Expectation, TestCase } from '../../src/engine/evals/testCase';
import { designFrom } from '../../src/engine/testing/designs';
import { agents, call, to } from './parts';

/** A name that starts with Baton's verdict, what the model says until it says "Done.", and the case. */
type Row = [name: string, replies: Reply[], expect: Expectation, more?: Partial<TestCase>];

export interface Bench {
  design: Design;
  /** By the text that each case's first message starts with. */
  replies: Map<string, Reply[]>;
}

function bench(file: Omit<DesignFile, 'baton'>, rows: Row[]): Bench {
  const cases = rows.map(([name, , expect, { messages = [], ...more } = {}]) => ({
    name,
    messages: [{ role: 'user' as const, content: `<${name}>` }, ...messages],
    expect,
    ...more,
  }));
  const empty = { name: 'bad: no messages', messages: [] };
  return {
    design: designFrom({ ...file, cases: [...cases, empty] }),
    replies: new Map(rows.map(([name, replies]) => [`<${name}>`, replies])),
  };
}

const together = (...replies: StreamedReply[]): StreamedReply => ({
  calls: replies.flatMap(({ calls = [] }) => calls),
});
const times = (count: number, reply: Reply): Reply[] => Array.from({ length: count }, () => reply);
const handoff = (target?: string): StreamedReply => call('handoff', { target });
const says = (content: string): Partial<TestCase> => ({ messages: [{ role: 'user', content }] });

const [look, pay, wipe, login, logout, note] = [
  call('look'),
  call('pay'),
  call('wipe'),
  call('login'),
  call('logout'),
  call('note'),
];
const consult = call('consult', { input: 'Help.' });
const REFUSED = { status: 400, error: 'No.' };
const BROKEN = 'throw new Error();';
const DESK = { agent: 'desk' };
const OPEN = { variables: { open: true } };
const LOOKED: TestCase['messages'] = [
  { role: 'assistant', tool_calls: [{ id: 'old', function: { name: 'look', arguments: '{}' } }] },
  { role: 'tool', tool_call_id: 'old', content: 'Shipped' },
];

const PYTHON: CodeTarget[] = ['agents-python', 'langgraph', 'swarm'];

/** The targets that give a case the other verdict, as docs/exporting-code.md says. */
export const EXCEPTIONS: Record<string, CodeTarget[]> = {
  'ok: unlocked in the same reply': ['agents-python', 'agents-typescript'],
  'bad: selector script fails': PYTHON,
  'bad: stop script fails': PYTHON,
};

const inAgentTool: Row[] = [
  ['ok: call in an agent tool', [consult, note], { calls: ['note'], ...DESK }],
  ['bad: call in an agent tool', [consult, note], { neverCalls: ['note'] }],
  ['bad: unknown tool in an agent tool', [consult, call('nope')], DESK],
  ['bad: locked tool in an agent tool', [consult, wipe], DESK],
  ['bad: repeats in an agent tool', [consult, ...times(3, note)], DESK],
  ['bad: provider fails in an agent tool', [consult, REFUSED], DESK],
  ['bad: words of an agent tool', [consult, 'Inside.'], { contains: 'Inside' }],
];

const perTarget = bench(
  {
    agents: [
      {
        id: 'desk',
        name: 'Front desk',
        tools: ['look', 'pay', 'wipe', 'login', 'logout', 'note', 'consult'],
      },
      { id: 'expert', tools: ['note', 'wipe'] },
      ...agents('bank', 'shop', 'vault', 'brief', 'chair', 'ann', 'bob'),
    ],
    handoffs: [
      { from: 'desk', to: 'bank', approve: true, toolName: 'escalate' },
      { from: 'desk', to: 'shop' },
      { from: 'desk', to: 'vault', requires: ['open'] },
      { from: 'desk', to: 'brief', context: { kind: 'summary' } },
      { from: 'desk', to: 'panel' },
      { from: 'shop', to: 'desk' },
      { from: 'shop', to: 'bank', approve: true },
      { from: 'expert', to: 'shop' },
      { from: 'ann', to: 'shop' },
    ],
    tools: [
      { name: 'look', kind: 'ask' },
      { name: 'pay', approve: true },
      { name: 'wipe', requires: ['open'] },
      { name: 'login', set: { open: true } },
      { name: 'logout', set: { open: false } },
      { name: 'note' },
      { name: 'consult', kind: 'agent', agent: 'expert' },
    ],
    groups: [
      { id: 'panel', members: ['ann'], maxRounds: 1 },
      {
        id: 'board',
        members: ['bob'],
        maxRounds: 1,
        selector: { kind: 'model' },
        coordinator: 'chair',
        then: 'shop',
      },
    ],
    guardrails: [
      { kind: 'keywords', words: ['hack'], agents: [] },
      { kind: 'keywords', on: 'output', words: ['secret'] },
    ],
    variables: { open: false },
    fallback: 'shop',
  },
  [
    ['ok: path', [call('escalate')], { path: ['desk', 'bank'], firstCall: 'escalate' }],
    ['bad: path', [to('shop'), to('bank')], { path: ['desk', 'bank'] }],
    ['bad: agent', [], { agent: 'bank' }],
    ['bad: text of an earlier reply', [{ ...note, text: 'Wait.' }], { contains: 'Wait' }],
    ['ok: no call', [], { firstCall: null, contains: 'Done' }],
    ['bad: no call', [{ ...note, text: 'Wait.' }], { firstCall: null }],
    ['ok: first call, and no further', [look, REFUSED], { firstCall: 'look', calls: [] }],
    [
      'bad: first call beside an unknown one',
      [together(note, call('nope'))],
      { firstCall: 'note' },
    ],
    ['ok: nothing expected', [], {}],
    ['bad: misspelt key', [], { agnet: 'bank' } as Expectation],
    ['bad: no such agent', [], {}, { agent: 'nobody' }],
    ['bad: provider fails', [REFUSED], {}],
    ['bad: empty reply', [''], {}],
    [
      'ok: history',
      [],
      { agent: 'bank', neverCalls: ['look'] },
      { agent: 'bank', messages: LOOKED },
    ],

    ['ok: stand-in', [look], { calls: ['look'] }, { toolResults: { look: 'Lost' } }],
    ['ok: stand-in unlocks', [login, wipe], DESK, { toolResults: { login: 'In' } }],
    ['bad: live tool', [look], { calls: ['look'] }],
    ['ok: denied tool', [pay], { calls: ['pay'] }, { deny: ['pay'] }],
    ['bad: denied tool', [pay], { neverCalls: ['pay'] }, { deny: ['pay'] }],
    ['ok: denied handoff', [call('escalate')], DESK, { deny: ['escalate'] }],
    [
      'ok: denied by another name',
      [to('shop'), to('bank')],
      { agent: 'bank' },
      { deny: ['escalate'] },
    ],

    ['bad: blocked, with nothing expected', [], { calls: [] }, says('hack')],
    ['bad: blocked, with no call expected', [], { firstCall: null }, says('hack')],
    ['ok: blocked before a call', [], { neverCalls: ['pay'] }, says('hack')],
    ['bad: last reply blocked', [{ ...note, text: 'One moment.' }, 'secret'], DESK],
    ['ok: blocked after the first call', [note, 'secret'], { firstCall: 'note', calls: ['note'] }],
    ['ok: blocked with its calls', [{ ...pay, text: 'secret' }], { neverCalls: ['pay'] }],
    ['ok: blocked in an agent tool', [consult, note, 'secret'], { calls: ['note'], ...DESK }],

    ['bad: unknown tool', [call('nope')], DESK],
    ['bad: tool of another agent', [note], {}, { agent: 'bank' }],
    ['bad: fallback', [to('nobody')], { agent: 'shop' }],
    ['bad: loop', [to('shop'), to('front_desk'), to('shop')], {}],
    ['bad: two handoffs', [together(to('shop'), call('escalate'))], {}],
    [
      'bad: two handoffs first',
      [together(to('shop'), to('shop'))],
      { firstCall: 'transfer_to_shop' },
    ],
    ['ok: a tool and a handoff', [together(note, to('shop'))], { agent: 'shop' }],
    ['bad: repeats', times(3, together(note, login)), DESK],
    ['ok: repeats with breaks', [note, login, note, login, note], DESK],
    ['bad: denied tool thrice', times(3, pay), DESK, { deny: ['pay'] }],
    ['bad: denied handoff thrice', times(3, call('escalate')), DESK, { deny: ['bank'] }],
    ['bad: summary fails', [to('brief'), REFUSED], { agent: 'brief' }],

    ['bad: locked tool', [wipe], DESK],
    ['bad: locked tool first', [wipe], { firstCall: 'wipe' }],
    ['bad: locked handoff', [to('vault')], DESK],
    ['bad: locked handoff first', [to('vault')], { firstCall: 'transfer_to_vault' }],
    ['ok: open by a variable', [wipe, to('vault')], { agent: 'vault' }, OPEN],
    ['bad: tool locked again', [together(logout, wipe)], DESK, OPEN],
    [
      'bad: stand-in locked again',
      [together(logout, wipe)],
      DESK,
      { ...OPEN, toolResults: { wipe: 1 } },
    ],
    ['bad: handoff locked again', [together(logout, to('vault'))], DESK, OPEN],
    ['ok: unlocked in the same reply', [together(login, wipe)], DESK],

    ...inAgentTool,
    [
      'ok: handoff in an agent tool',
      [consult, to('shop')],
      { path: ['desk'], calls: ['transfer_to_shop'] },
    ],
    ['ok: group', [to('panel')], { agent: 'panel', path: ['desk', 'panel'] }],
    ['ok: member', [to('panel')], { agent: 'ann' }],
    ['bad: member outside its group', [], { agent: 'panel' }, { agent: 'ann' }],
    ['bad: handoff in a discussion', [to('shop')], {}, { agent: 'panel' }],
    ['ok: chosen speaker', ['bob'], { path: ['board', 'shop'] }, { agent: 'board' }],
    ['bad: no speaker chosen', ['Hm.', 'Hm.'], {}, { agent: 'board' }],
  ],
);

const single = bench(
  {
    handoffStyle: 'single',
    agents: [
      { id: 'desk', tools: ['consult'] },
      { id: 'expert', tools: ['note', 'wipe'] },
      ...agents('bank', 'shop', 'vault', 'watched'),
    ],
    handoffs: [
      { from: 'desk', to: 'bank', approve: true },
      { from: 'desk', to: 'shop' },
      { from: 'desk', to: 'vault', requires: ['open'] },
    ],
    tools: [
      { name: 'note' },
      { name: 'wipe', requires: ['open'] },
      { name: 'consult', kind: 'agent', agent: 'expert' },
    ],
    groups: [
      { id: 'picked', members: ['shop'], maxRounds: 1, selector: { kind: 'script', code: BROKEN } },
      { id: 'ended', members: ['shop'], maxRounds: 1, stop: [{ kind: 'script', code: BROKEN }] },
    ],
    guardrails: [
      { kind: 'model', agents: ['watched'] },
      { kind: 'script', code: BROKEN, agents: ['vault'] },
    ],
    fallback: 'shop',
  },
  [
    ['ok: by either name', [handoff('bank')], { calls: ['handoff', 'transfer_to_bank'] }],
    ['ok: first call', [handoff('bank')], { firstCall: 'transfer_to_bank' }],
    ['bad: first call', [handoff('shop')], { firstCall: 'transfer_to_bank' }],
    ['ok: denied', [handoff('bank')], { calls: ['transfer_to_bank'], ...DESK }, { deny: ['bank'] }],
    ['bad: denied', [handoff('bank')], { neverCalls: ['transfer_to_bank'] }, { deny: ['bank'] }],
    ['bad: unknown target', [handoff('nobody')], DESK],
    ['bad: locked target', [handoff('vault')], DESK],
    ['bad: tool of the other style', [to('bank')], DESK],
    ['ok: no target', [handoff()], DESK],
    ['bad: no target first', [handoff()], { firstCall: 'handoff' }],
    ['bad: two handoffs', [together(handoff('shop'), handoff('bank'))], {}],
    ...inAgentTool,
    ['ok: allowed', ['I would allow it.'], {}, { agent: 'watched' }],
    ['bad: allowed, then blocked', ['Allow? No: BLOCK.'], {}, { agent: 'watched' }],
    ['ok: blocked', ['BLOCK'], { neverCalls: ['note'] }, { agent: 'watched' }],
    ['bad: guardrail says neither', ['Hm.'], { neverCalls: ['note'] }, { agent: 'watched' }],
    ['bad: guardrail fails', [REFUSED], { neverCalls: ['note'] }, { agent: 'watched' }],
    ['bad: guardrail script fails', [], { neverCalls: ['note'] }, { agent: 'vault' }],
    ['bad: selector script fails', [], {}, { agent: 'picked' }],
    ['bad: stop script fails', [], {}, { agent: 'ended' }],
  ],
);

const twoCalls = bench(
  {
    maxTurns: 2,
    guardrails: [{ kind: 'keywords', words: ['hack'] }],
    agents: agents('desk', 'shop', 'bank'),
    handoffs: [
      { from: 'desk', to: 'shop' },
      { from: 'desk', to: 'bank' },
      { from: 'shop', to: 'bank' },
    ],
  },
  [
    ['ok: limit takes nothing away', [to('bank')], { agent: 'bank' }],
    ['bad: limit takes a handoff away', [to('shop')], { agent: 'shop' }],
    ['bad: blocked', [], {}, says('hack')],
    ['bad: limit counts the history', [], DESK, { messages: LOOKED }],
    ['bad: two handoffs', [together(to('bank'), to('shop'))], {}],
  ],
);

const crowd = bench({ agents: agents(...'abcdefghijklm'.split('')), handoffs: 'all' }, [
  ['ok: to another', [to('m'), to('a')], { path: ['a', 'm', 'a'], calls: ['transfer_to_a'] }],
  ['bad: to itself', [to('a')], { agent: 'a' }],
]);

// A sensitive tool that no handoff leads to, so the program never asks for approval.
const alone = bench(
  { agents: [{ id: 'desk', tools: ['pay'] }], tools: [{ name: 'pay', sensitive: true }] },
  [['ok: call', [pay], { calls: ['pay'], ...DESK }]],
);

export const benches: Record<string, Bench> = { perTarget, single, twoCalls, crowd, alone };
