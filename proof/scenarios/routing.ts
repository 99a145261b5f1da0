import { agents, AWKWARD, call, say, scenario, TEXT, to } from './parts';

export const ROUTING = {
  'awkward text': scenario(
    {
      name: `coding: utf-7\n${AWKWARD}`,
      variables: { v: AWKWARD, order: { items: [1.5, null] }, none: null, 'a.b': true },
      agents: [
        {
          id: 'class',
          name: 'class',
          instructions: `${AWKWARD}{{v}} {{order}} {{order.items.0}} {{none}} {{none|x}} {{a.b}} {{who}}`,
          tools: ['import', 'a-b', 'print'],
        },
        { id: 'quoted', name: `O'Neil "\\" \${x}`, description: AWKWARD, instructions: AWKWARD },
        { id: 'zhang', name: '张飞: 甲|乙', instructions: '' },
      ],
      handoffs: [
        { from: 'class', to: 'quoted', when: AWKWARD, toolName: 'def' },
        { from: 'quoted', to: 'zhang', toolDescription: AWKWARD },
      ],
      tools: [
        {
          name: 'import',
          description: AWKWARD,
          parameters: { properties: { from: TEXT, 'a b': TEXT }, required: ['from'] },
          result: AWKWARD,
          source: { language: 'python', text: `${AWKWARD}\nraise SystemExit(3)\rthrow 3` },
        },
        {
          name: 'a-b',
          description: 'Say "yes" \\ "no"',
          parameters: {
            properties: {
              count: { type: 'integer' },
              size: { type: 'string', enum: ['"S"', "'L'"] },
            },
            required: ['count', 'size'],
          },
          result: { a: [true] },
        },
        { name: 'print', result: 'Printed.' },
      ],
    },
    {
      messages: ['你好 "{x}"', 'Again'],
      replies: [
        call('import', { from: 'x', 'a b': 'y' }),
        call('a-b', { count: 1, size: '"S"' }),
        call('def'),
        to('zhang'),
        say('俺在此'),
        say('Still here.'),
      ],
    },
  ),

  'loops, the fallback and the turn limit': scenario(
    {
      agents: [{ id: 'a', instructions: 'You are a.', tools: ['look'] }, ...agents('b', 'help')],
      handoffs: [
        { from: 'a', to: 'b', maxRepeats: 2 },
        { from: 'b', to: 'a', maxRepeats: 2 },
        { from: 'help', to: 'a' },
      ],
      tools: [
        {
          name: 'look',
          parameters: { properties: { n: { type: 'number' } }, required: ['n'] },
          result: 'Seen.',
        },
      ],
      fallback: 'help',
      resume: 'entry',
      maxTurns: 7,
    },
    {
      messages: ['Loop', 'Get lost', 'Never stop', 'Repeat', 'Do both'],
      replies: [
        [to('b'), to('a'), to('b'), to('a'), to('b'), say('Rescued.')],
        [to('nobody'), say('Found.')],
        [1, 2, 3, 4, 5, 6].map((n) => call('look', { n })),
        say('Out of turns.'),
        [1, 1, 1].map((n) => call('look', { n })),
        say('Stuck.'),
        { text: 'One moment.', calls: [{ name: 'look', args: { n: 9 } }, 'transfer_to_b'] },
        say('Both done.'),
      ],
    },
  ),

  'context rules, input and set': scenario(
    {
      variables: { topic: 'none' },
      agents: [
        { id: 'a', instructions: 'You are a.', tools: ['look'] },
        { id: 'b', instructions: 'The topic is {{topic}}.' },
        ...agents('c', 'd'),
      ],
      handoffs: [
        { from: 'a', to: 'b', context: { kind: 'last', count: 1 }, set: { topic: 'money' } },
        { from: 'b', to: 'c', context: { kind: 'text' }, input: { properties: { why: TEXT } } },
        { from: 'c', to: 'd', context: { kind: 'summary' } },
      ],
      tools: [{ name: 'look', result: 'Seen.' }],
    },
    {
      messages: ['Hello', 'Go', 'And then?'],
      replies: [
        [say('Hi.'), call('look'), to('b'), to('c', { why: 'Because' }), to('d')],
        [say('The key points.'), say('Done.'), say('No more.')],
      ],
    },
  ),

  'one handoff tool': scenario(
    {
      handoffStyle: 'single',
      agents: [
        { id: 'a', instructions: 'You are a.', tools: ['open'] },
        { id: 'b', name: 'Big B', description: 'Does b.', instructions: 'You are b.' },
        ...agents('c', 'help'),
      ],
      handoffs: [
        { from: 'a', to: 'b', when: 'Always.' },
        { from: 'a', to: 'c', requires: ['open'], context: { kind: 'text' } },
        { from: 'c', to: 'a' },
      ],
      tools: [{ name: 'open', set: { open: [] }, result: 'Opened.' }],
      fallback: 'help',
    },
    {
      messages: ['Go', 'Get lost'],
      replies: [
        [
          call('handoff', { target: 'c' }),
          call('open'),
          call('handoff', { target: 'c' }),
          say('In c.'),
        ],
        [call('handoff', { target: 'nobody' }), say('Found.')],
      ],
    },
  ),

  'all may reach all': scenario(
    { handoffs: 'all', agents: agents(...Array.from('abcdefghijklmn')) },
    { messages: ['Go'], replies: [to('n'), to('a'), to('n'), say('A loop.')] },
  ),

  'settings and output': scenario(
    {
      agents: [
        {
          id: 'a',
          instructions: 'You are a.',
          model: 'some/other-model',
          tools: ['look'],
          settings: {
            temperature: 0,
            maxTokens: 80,
            parallelToolCalls: false,
            reasoning: 'low',
            toolChoice: 'required',
          },
        },
        {
          id: 'b',
          instructions: 'You are b.',
          output: { type: 'object', properties: { ok: { type: 'boolean' } } },
        },
      ],
      handoffs: [{ from: 'a', to: 'b' }],
      tools: [{ name: 'look', result: 'Seen.' }],
    },
    { messages: ['Go'], replies: [call('look'), to('b'), say('{"ok":true}')] },
  ),
  'a stray call, and no tools': scenario(
    { agents: agents('a') },
    { messages: ['Hi'], replies: [call('look'), say('Sorry.')] },
  ),
  'a stray call, and empty arguments': scenario(
    { agents: agents('a', 'b'), handoffs: [{ from: 'a', to: 'b' }] },
    {
      messages: ['Hi'],
      replies: [call('look'), { calls: [{ name: 'transfer_to_b', args: '' }] }, say('Here.')],
    },
  ),
};
