import { describe, expect, it } from 'vitest';
import type { DesignFile } from '../design/schema';
import {
  agents,
  calls,
  edges,
  ScriptedChat,
  type Script,
  type Sketch,
} from '../testing/scriptedChat';

type GroupSketch = NonNullable<DesignFile['groups']>[number];

const board = (group: Partial<GroupSketch>, more: Partial<Sketch> = {}): Sketch => ({
  entry: 'g',
  agents: agents('ann', 'bob', 'cy', 'chair'),
  groups: [{ id: 'g', members: ['ann', 'bob', 'cy'], maxRounds: 4, ...group }],
  ...more,
});
const sayName: Script = ({ agent }) => `I am ${agent}.`;
const choose = (speaker: string) => calls(['select_speaker', { speaker }]);
const endings = (chat: ScriptedChat) => chat.events('discussionEnd').map(({ why }) => why);

async function held(
  sketch: Sketch,
  replies: ConstructorParameters<typeof ScriptedChat>[1] = sayName,
  text?: string,
) {
  const chat = new ScriptedChat(sketch, replies);
  await chat.send(text);
  return chat;
}

describe('a discussion (G1, G2)', () => {
  it('shows a member its own turns whole, and the others’ as named user text', async () => {
    const sketch = board(
      { members: ['ann', 'bob'], maxRounds: 3 },
      {
        agents: [{ id: 'ann', name: 'ANN', tools: ['t'] }, ...agents('bob')],
        tools: [{ name: 't', result: 'Data.' }],
        handoffs: edges('ann>bob'),
      },
    );
    const chat = await held(sketch, [calls('t'), 'Mine.', 'Yours.', 'Again.']);
    expect(chat.requests[0]!.toolNames).toEqual(['t']);
    expect(chat.requests[2]!.messages).toMatchObject([
      { content: 'Hello' },
      { role: 'user', content: 'ANN: Mine.' },
    ]);
    expect(chat.seen()).toEqual(['Hello', '', 'Data.', 'Mine.', 'BOB: Yours.']);
  });

  it('starts afresh on each message, and its rounds do not count towards maxTurns', async () => {
    const chat = await held(board({}, { maxTurns: 2 }));
    await chat.send();
    expect(chat.askedAgents.join(' ')).toBe('ann bob cy ann ann bob cy ann');
    expect(endings(chat)).toEqual(['maxRounds', 'maxRounds']);
  });

  it('can be handed to, and hands on with `then`', async () => {
    const sketch = board(
      { maxRounds: 2, then: 'cy' },
      { entry: 'chair', handoffs: edges('chair>g') },
    );
    const chat = await held(sketch, [
      calls('transfer_to_g'),
      'One.',
      'Two.',
      'In sum.',
      'Still me.',
    ]);
    expect(chat.seen().slice(-2)).toEqual(['ANN: One.', 'BOB: Two.']);
    await chat.send();
    expect(chat.askedAgents.join(' ')).toBe('chair ann bob cy cy');
  });

  it('counts a nested group’s whole discussion as one round', async () => {
    const groups = [
      { id: 'g', members: ['inner', 'cy'], maxRounds: 3 },
      { id: 'inner', members: ['ann', 'bob'], maxRounds: 2, then: 'chair' },
    ];
    const chat = await held(board({}, { groups }));
    expect(chat.askedAgents.join(' ')).toBe('ann bob cy ann bob');
  });

  it('lets no member transfer, not even to the fallback', async () => {
    const chat = await held(
      board({ maxRounds: 1 }, { fallback: 'cy', handoffs: edges('ann>bob') }),
      [calls('transfer_to_bob', 'transfer_to_x'), 'Fine.'],
    );
    expect(chat.path).toEqual([]);
  });

  it('ends at once when a nested group has nobody to speak', async () => {
    const groups = [{ id: 'g', members: ['h'] }, { id: 'h', members: ['i'] }, { id: 'i' }];
    expect(endings(await held(board({}, { groups })))).toEqual([
      'noMembers',
      'noMembers',
      'noMembers',
    ]);
  });

  it('breaks a `then` that goes round', async () => {
    const chat = await held(board({ maxRounds: 1, then: 'g' }));
    expect(chat.requests).toHaveLength(2);
    expect(chat.events('loop')).toMatchObject([{ cycle: ['g', 'g'] }]);
  });
});

describe('selectors (G3)', () => {
  it('follows an order once, after the coordinator’s opening', async () => {
    const chat = await held(
      board({ coordinator: 'chair', selector: { kind: 'order', order: ['cy', 'cy', 'ann'] } }),
    );
    expect(chat.askedAgents.join(' ')).toBe('chair cy cy ann');
    expect(chat.events('speaker').map(({ round }) => round)).toEqual([0, 1, 2, 3]);
    expect(endings(chat)).toEqual(['order']);
  });

  it('gives a script the history, the members and the variables', async () => {
    const code =
      'function select(history, members, vars) { return history.at(-1).speaker === "user" ? vars.first : members[0] }';
    const chat = await held(
      board({ maxRounds: 2, selector: { kind: 'script', code } }, { variables: { first: 'cy' } }),
    );
    expect(chat.askedAgents).toEqual(['cy', 'ann']);
  });

  it('gives a script one entry a round, however many tools it took', async () => {
    const code = 'function select(history, members) { return members[history.length - 1] }';
    const sketch = board({ maxRounds: 2, selector: { kind: 'script', code } });
    const chat = await held(sketch, [{ text: 'Let me look.', ...calls('look') }, 'One.', 'Two.']);
    expect(chat.askedAgents).toEqual(['ann', 'ann', 'bob']);
  });

  it('offers the coordinator one tool, with the names and finish', async () => {
    const chat = await held(board({ coordinator: 'chair', selector: { kind: 'model' } }), [
      choose('BOB'),
      'Mine.',
      choose('finish'),
    ]);
    expect(chat.askedAgents).toEqual(['chair', 'bob', 'chair']);
    expect(chat.requests[0]!.tools).toMatchObject([
      {
        name: 'select_speaker',
        parameters: { properties: { speaker: { enum: ['ANN', 'BOB', 'CY', 'finish'] } } },
      },
    ]);
    expect(endings(chat)).toEqual(['finish']);
  });

  it.each([
    'Cy should speak.',
    '<think>Ann or Bob?</think>CY',
    { reasoning: 'Ann or Bob?', text: 'cy' },
  ])('takes %j as a choice of one member', async (answer) => {
    const chat = await held(board({ maxRounds: 1, selector: { kind: 'model' } }), [
      answer,
      'Mine.',
    ]);
    expect(chat.askedAgents).toEqual([undefined, 'cy']);
  });

  it('retries an unusable choice once, then lets round robin decide, with a warning', async () => {
    const chat = await held(board({ maxRounds: 2, selector: { kind: 'model' } }), [
      choose('BOB'),
      'Mine.',
      'Ann or Bob',
      choose('Annabel'),
      'Mine too.',
    ]);
    expect(chat.events('speaker')).toMatchObject([
      { by: 'model' },
      { speaker: 'cy', by: 'roundRobin' },
    ]);
    expect(chat.notices).toMatchObject([{ kind: 'selectorFailed' }]);
  });
});

describe('endings (G4)', () => {
  it.each([
    ['AGREED', 'We are **AGREED**.', 1],
    ['AGREED', 'agreed, DISAGREED, NOT_AGREED', 4],
    ['AGREED', '我们AGREED了', 1],
    ['通过', '评审通过了', 1],
    ['[done]', 'so[done]now', 1],
  ])('the keyword %s and the reply %j give %i rounds', async (text, reply, rounds) => {
    const chat = await held(
      board({ stop: [{ kind: 'keyword', text }] }),
      () => reply,
      `Say ${text} when you agree`,
    );
    expect(chat.requests).toHaveLength(rounds);
  });

  it('ignores the keyword in an opening, in steering and in an earlier discussion', async () => {
    const chat: ScriptedChat = new ScriptedChat(
      board({ coordinator: 'chair', maxRounds: 2, stop: [{ kind: 'keyword', text: 'OK' }] }),
      [
        'Say OK.',
        'OK',
        'Say OK.',
        () => {
          chat.run.steer('OK');
          return 'No.';
        },
        'No.',
      ],
    );
    await chat.send();
    await chat.send();
    expect(endings(chat)).toEqual(['keyword', 'maxRounds']);
  });

  it('asks a stop script after each round', async () => {
    const chat = await held(
      board({
        stop: [
          {
            kind: 'script',
            code: 'function stop(history) { return history.at(-1).speaker === "bob" }',
          },
        ],
      }),
    );
    expect(chat.askedAgents).toEqual(['ann', 'bob']);
  });
});

describe('in mid-discussion', () => {
  it('steering during the last round gets an answer from the same member', async () => {
    const chat: ScriptedChat = new ScriptedChat(board({ maxRounds: 2 }), (asked, options) => {
      if (chat.requests.length === 2) chat.run.steer('Shorter');
      return sayName(asked, options);
    });
    await chat.send();
    expect(chat.askedAgents).toEqual(['ann', 'bob', 'bob']);
    expect(chat.seen().at(-1)).toBe('Shorter');
  });

  it('steering during the choice to finish is answered too', async () => {
    const chat: ScriptedChat = new ScriptedChat(board({ selector: { kind: 'model' } }), [
      choose('BOB'),
      'One.',
      () => {
        chat.run.steer('Shorter');
        return choose('finish');
      },
      'Two.',
      choose('finish'),
    ]);
    await chat.send();
    expect(chat.askedAgents).toEqual([undefined, 'bob', undefined, 'bob', undefined]);
  });

  it('Retry goes on in the same round', async () => {
    const chat = await held(board({ maxRounds: 3 }), [
      'One.',
      { failure: { kind: 'cut', detail: '' } },
      'Two.',
      'Three.',
    ]);
    await chat.retry();
    expect(chat.askedAgents.join(' ')).toBe('ann bob bob cy');
  });
});
