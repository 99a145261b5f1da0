import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { chunk } from '../../../../e2e/mock/chatStream';
import { ProviderError } from '../wire';
import { ChatAccumulator } from './chatAccumulator';

function receive(...events: unknown[]) {
  const shown = { text: '', reasoning: '' };
  const accumulator = new ChatAccumulator(({ kind, text }) => (shown[kind] += text));
  for (const event of events) accumulator.add(event);
  return { ...accumulator.end(), shown };
}

function piece(
  index: number | undefined,
  id: string | undefined,
  name: string | undefined,
  args: unknown,
) {
  return { index, id, function: { name, arguments: args } };
}

function callsFrom(...fragments: object[]) {
  const { calls } = receive(...fragments.map((fragment) => chunk({ tool_calls: [fragment] })));
  return calls.map(({ id, name, arguments: args }) => `${id} ${name} ${args}`);
}

describe('tool calls', () => {
  const _ = undefined;
  const TWO = ['a f {"x":1}', 'b g {"y":2}'];

  test.each([
    [
      'interleaved',
      [
        piece(0, 'a', 'f', '{"x"'),
        piece(1, 'b', 'g', '{"y"'),
        piece(0, _, _, ':1}'),
        piece(1, _, _, ':2}'),
      ],
    ],
    [
      'without an index',
      [piece(_, 'a', 'f', '{"x"'), piece(_, _, _, ':1}'), piece(_, 'b', 'g', '{"y":2}')],
    ],
    [
      'all under index 0',
      [piece(0, 'a', 'f', '{"x":1}'), piece(0, 'b', 'g', '{"y"'), piece(0, _, _, ':2}')],
    ],
    [
      'interleaved by id alone',
      [piece(0, 'a', 'f', '{"x"'), piece(0, 'b', 'g', '{"y":2}'), piece(0, 'a', _, ':1}')],
    ],
    [
      'with blank ids and names later',
      [
        piece(0, 'a', 'f', ''),
        piece(0, '', '', '{"x":1}'),
        piece(1, 'b', 'g', '{"y":2}'),
        piece(2, '', '', ''),
      ],
    ],
    [
      'with the name repeated',
      [
        piece(0, 'a', 'f', '{"x"'),
        piece(0, 'a', 'f', ':1}'),
        piece(0, 'a', 'f', ''),
        piece(1, 'b', 'g', '{"y":2}'),
      ],
    ],
    [
      'with the name after the id',
      [piece(0, 'a', _, ''), piece(0, _, 'f', '{"x":1}'), piece(1, 'b', 'g', '{"y":2}')],
    ],
    [
      'with arguments under a new index',
      [piece(0, 'a', 'f', '{"x":1}'), piece(1, 'b', 'g', ''), piece(2, _, _, '{"y":2}')],
    ],
    [
      'with a new id on every piece',
      [piece(0, 'a', 'f', '{"x"'), piece(0, 'z', _, ':1}'), piece(1, 'b', 'g', '{"y":2}')],
    ],
    [
      'opened with an empty object',
      [piece(0, 'a', 'f', '{}'), piece(0, _, _, '{"x":1}'), piece(1, 'b', 'g', '{"y":2}')],
    ],
    ['with arguments as objects', [piece(0, 'a', 'f', { x: 1 }), piece(1, 'b', 'g', { y: 2 })]],
  ])('%s', (_shape, fragments) => {
    expect(callsFrom(...fragments)).toEqual(TWO);
  });

  test('that share an id or have none stay apart', () => {
    for (const id of ['a', '']) {
      const apart = [`${id} f {"x":1}`, `${id} f {"x":2}`];
      expect(callsFrom(piece(0, id, 'f', '{"x":1}'), piece(1, id, 'f', '{"x":2}'))).toEqual(apart);
      expect(callsFrom(piece(0, id, 'f', '{"x":1}'), piece(0, id, 'f', '{"x":2}'))).toEqual(apart);
    }
  });

  test('read no arguments as an empty object, and leave broken ones as they are', () => {
    expect(
      callsFrom(piece(0, 'a', 'f', ''), piece(1, 'b', 'g', null), piece(2, 'c', 'h', '{"x":')),
    ).toEqual(['a f {}', 'b g {}', 'c h {"x":']);
  });

  test('fail when arguments could belong to either of two', () => {
    expect(() =>
      callsFrom(piece(0, 'a', 'f', ''), piece(1, 'b', 'g', ''), piece(2, _, _, '{}')),
    ).toThrow(ProviderError);
  });

  test('come out whole however their arguments are cut', () => {
    const cutArguments = fc.tuple(
      fc.dictionary(fc.string(), fc.jsonValue()),
      fc.integer({ min: 1, max: 9 }),
    );
    fc.assert(
      fc.property(
        fc.array(cutArguments, { maxLength: 3 }),
        fc.constantFrom('own', 0, _),
        (calls, numbering) => {
          const fragments = calls.flatMap(([args, size], place) => {
            const index = numbering === 'own' ? place : numbering;
            const pieces = JSON.stringify(args).match(new RegExp(`.{1,${size}}`, 'gs')) ?? [];
            return [
              piece(index, `c${place}`, 'f', ''),
              ...pieces.map((text) => piece(index, _, _, text)),
            ];
          });
          expect(callsFrom(...fragments)).toEqual(
            calls.map(([args], place) => `c${place} f ${JSON.stringify(args)}`),
          );
        },
      ),
    );
  });
});

describe('reasoning', () => {
  test('that comes in two fields is shown once', () => {
    const received = receive(
      chunk({ reasoning_content: 'Hm', reasoning: 'Hm' }),
      chunk({ reasoning_content: 'm.' }),
    );
    expect(received.shown).toEqual({ text: '', reasoning: 'Hmm.' });
    expect(received.replayData).toEqual({ fields: { reasoning_content: 'Hmm.' } });
  });

  test('details merge up to a signature, and encrypted ones never do', () => {
    const [text, encrypted] = ['reasoning.text', 'reasoning.encrypted'];
    const pieces = [
      { type: text, text: 'a', index: 0, signature: null },
      { type: text, text: 'b', index: 0 },
      { type: text, signature: 's', index: 0 },
      { type: text, text: 'c', index: 0 },
      { type: encrypted, data: '1' },
      { type: encrypted, data: '2' },
    ];
    const received = receive(...pieces.map((detail) => chunk({ reasoning_details: [detail] })));
    expect(received.reasoning).toBe('abc');
    expect(received.replayData).toEqual({
      fields: {
        reasoning_details: [
          { type: text, text: 'ab', index: 0, signature: 's' },
          ...pieces.slice(3),
        ],
      },
    });
  });

  test.each([
    ['\n<think>a < b</think>\n\nYes <think>', { reasoning: 'a < b', text: 'Yes <think>' }],
    ['<think>unfinished </thi', { reasoning: 'unfinished </thi', text: '' }],
    [' <thin air', { reasoning: '', text: ' <thin air' }],
    ['<', { reasoning: '', text: '<' }],
  ])('in %j is told from the text, wherever chunks cut it', (content, shown) => {
    for (let size = 1; size <= content.length; size++) {
      const pieces = content.match(new RegExp(`.{1,${size}}`, 'gs')) ?? [];
      expect(receive(...pieces.map((text) => chunk({ content: text }))).shown).toEqual(shown);
    }
  });
});

describe('usage', () => {
  const usage = (input: number, output: number) => ({
    prompt_tokens: input,
    completion_tokens: output,
  });

  test('is the last that was given, wherever it stands', () => {
    const inChoice = { choices: [{ usage: { ...usage(9, 2), prompt_cache_hit_tokens: 4 } }] };
    expect(
      receive({ usage: usage(9, 1) }, chunk({}, 'stop'), inChoice, { usage: null }).usage,
    ).toEqual({
      input: 9,
      output: 2,
      cachedInput: 4,
    });
  });

  test('is unknown when it is absent or all zeros', () => {
    expect(receive(null, {}, chunk({ content: 'a' }, 'stop')).usage).toBeUndefined();
    expect(receive({ usage: usage(0, 0) }).usage).toBeUndefined();
  });

  test('counts thinking that only the total holds', () => {
    expect(receive({ usage: { ...usage(10, 5), total_tokens: 45 } }).usage).toEqual({
      input: 10,
      output: 35,
    });
  });
});

test.each([
  ['stop', 'complete'],
  ['end_turn', 'complete'],
  ['MAX_TOKENS', 'length'],
  ['model_context_window_exceeded', 'length'],
  ['content_filter: PROHIBITED_CONTENT', 'filtered'],
  ['SAFETY', 'filtered'],
])('the finish reason %j is %s, even if a plain stop follows', (reason, finish) => {
  expect(receive(chunk({ content: 'So far' }, reason), chunk({}, 'stop')).finish).toBe(finish);
});
