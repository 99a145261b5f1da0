import { agents, call, say, scenario, to } from './parts';

export const GUARDS = {
  'gates and approvals': scenario(
    {
      variables: { verified: false },
      agents: [
        { id: 'a', instructions: 'You are a.', tools: ['verify', 'peek'] },
        { id: 'b', instructions: 'Paid: {{paid|no}}.', tools: ['pay', 'lock', 'peek'] },
      ],
      handoffs: [{ from: 'a', to: 'b', requires: ['verified'], set: { topic: 'pay' } }],
      tools: [
        { name: 'verify', set: { verified: true }, result: 'Verified.' },
        { name: 'lock', set: { verified: false }, result: 'Locked.' },
        { name: 'peek', requires: ['verified'], result: 'The balance.' },
        { name: 'pay', sensitive: true, approve: true, set: { paid: true }, result: 'Paid.' },
      ],
      fallback: 'b',
    },
    {
      messages: ['Pay'],
      approvals: [false, true, false, true],
      replies: [
        [call('peek'), to('b'), to('nobody'), call('verify'), call('peek'), to('b'), to('b')],
        [call('pay'), call('pay'), { calls: ['lock', 'peek'] }, say('Done.')],
      ],
    },
  ),

  guardrails: scenario(
    {
      agents: agents('a', 'b'),
      handoffs: [{ from: 'a', to: 'b' }],
      guardrails: [
        { kind: 'keywords', words: ['password'], message: 'Please leave that out.' },
        { kind: 'model', prompt: 'No insults.', agents: ['a'] },
        { on: 'output', kind: 'keywords', words: ['secret'] },
      ],
    },
    {
      messages: ['My ＰＡＳＳ\u200bword', 'You fool', 'Hm', 'Tell me', 'Go', 'Again'],
      replies: [
        [say('BLOCK'), say('I cannot tell.'), say('ALLOW')],
        { text: 'It is a secret.', calls: ['transfer_to_b'] },
        [say('ALLOW'), to('b'), say('The Secret is 7.'), say('Fine.')],
      ],
    },
  ),

  scripts: scenario(
    {
      variables: { count: 0 },
      resume: 'entry',
      agents: [
        { id: 'a', instructions: 'Count: {{count}}.', tools: ['add', 'reach'] },
        ...agents('b', 'c'),
      ],
      handoffs: [{ from: 'a', to: 'pair', code: 'function run(args, vars) { vars.count += 10 }' }],
      tools: [
        {
          name: 'add',
          kind: 'script',
          code: 'async function run(_, vars) {\n  return `${++vars.count}`;\n}',
        },
        { name: 'reach', kind: 'script', code: 'const run = () => typeof process + typeof fetch' },
      ],
      groups: [
        {
          id: 'pair',
          members: ['b', 'c'],
          selector: { kind: 'script', code: 'const select = (history, members) => members[1]' },
          stop: [{ kind: 'script', code: 'const stop = (history) => history.length > 2' }],
        },
      ],
      guardrails: [
        {
          on: 'output',
          kind: 'script',
          agents: ['a'],
          code: 'const check = (text) => /7/.test(text)',
        },
      ],
    },
    {
      messages: ['Go', 'Again'],
      replies: [
        { calls: ['add', 'add'] },
        call('reach'),
        to('pair'),
        say('One.'),
        say('Two.'),
        say('7'),
      ],
    },
  ),
};
