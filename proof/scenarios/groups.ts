import { agents, call, say, scenario } from './parts';

export const GROUPS = {
  'nested groups': scenario(
    {
      entry: 'outer',
      agents: [
        { id: 'a', instructions: 'You are a.', tools: ['look'] },
        ...agents('b', 'c', 'after'),
      ],
      handoffs: [{ from: 'a', to: 'after' }],
      tools: [{ name: 'look', result: 'Seen.' }],
      groups: [
        {
          id: 'outer',
          members: ['a', 'inner'],
          stop: [{ kind: 'keyword', text: 'DONE' }],
          then: 'after',
        },
        { id: 'inner', members: ['b', 'c'], selector: { kind: 'model' }, maxRounds: 2 },
      ],
      guardrails: [{ kind: 'keywords', words: ['password'], agents: ['c'] }],
    },
    {
      messages: ['My password', 'Discuss', 'Thanks'],
      replies: [
        [call('look'), say('Not UNDONE.'), say('Either b or c.'), say('Nobody.'), say('From b.')],
        [
          call('select_speaker', { speaker: 'finish' }),
          say('DONE'),
          say('Summed up.'),
          say('Welcome.'),
        ],
      ],
    },
  ),
};
