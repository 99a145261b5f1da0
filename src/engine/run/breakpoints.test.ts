import { expect, it } from 'vitest';
import type { ModelRequest } from '../model/model';
import { agents, calls, edges, ScriptedChat } from '../testing/scriptedChat';

it('shows a breakpoint the request that is then sent, also with its tools withheld', async () => {
  const shown: ModelRequest[] = [];
  const chat = new ScriptedChat(
    { agents: agents('a', 'b'), handoffs: edges('a>b', 'b>a'), maxTurns: 2 },
    [calls('transfer_to_b'), 'Done.'],
    { pauseBefore: async (_call, nextRequest) => shown.push(nextRequest()) },
  );
  await chat.send();
  expect(chat.requests).toMatchObject(shown);
  expect(shown.map(({ tools }) => tools.length)).toEqual([1, 0]);
});
