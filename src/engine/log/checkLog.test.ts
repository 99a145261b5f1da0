import { expect, it } from 'vitest';
import { calls, ScriptedChat } from '../testing/scriptedChat';
import { checkLog } from './checkLog';
import type { LogEvent } from './events';

it.each<[string, (event: LogEvent) => LogEvent[]]>([
  ['a result is missing', (event) => (event.type === 'result' ? [] : [event])],
  ['a result comes twice', (event) => (event.type === 'result' ? [event, event] : [event])],
  ['a background call never ends', (event) => (event.type === 'background' ? [] : [event])],
  ['a group replies', (event) => [event.type === 'request' ? { ...event, agent: 'g' } : event]],
  [
    'its design is missing',
    (event) => [event.type === 'design' ? { ...event, hash: 'constructor' } : event],
  ],
])('a log is refused when %s', async (_, damage) => {
  const sketch = {
    agents: [{ id: 'a', tools: ['t'] }],
    groups: [{ id: 'g' }],
    tools: [{ name: 't', background: true }],
  };
  const chat = new ScriptedChat(sketch, ({ messages }) =>
    messages.length === 1 ? calls('t') : 'Done.',
  );
  await chat.send();
  expect(checkLog({ ...chat.log, events: chat.log.events.flatMap(damage) })).toBeTypeOf('number');
});
