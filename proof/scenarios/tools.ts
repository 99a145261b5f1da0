import type { DesignFile } from '../../src/engine/design/schema';
import type { Scenario } from '../batonRun';
import { agents, call, say, scenario, to } from './parts';

export function tools({ http, mcp }: { http: string; mcp: string }): Scenario {
  const query = { properties: { query: { type: 'string' } }, required: ['query'] };
  const all: DesignFile['tools'] = [
    { name: 'get', kind: 'http', url: `${http}/city/{{city}}?unit={{unit|C}}`, auth: 'tool-key' },
    {
      name: 'post',
      kind: 'http',
      method: 'POST',
      url: `${http}/notes`,
      parameters: query,
      set: { noted: 1 },
    },
    { name: 'find', kind: 'mcp', server: mcp, tool: 'search', parameters: query },
    { name: 'whoami', kind: 'mcp', server: mcp, auth: 'tool-key' },
    { name: 'research', description: 'Researches.', kind: 'agent', agent: 'b' },
    { name: 'consult', kind: 'agent', agent: 'c', context: { kind: 'last', count: 0 } },
  ];
  return scenario(
    {
      agents: [
        { id: 'a', instructions: 'Noted: {{noted|0}}.', tools: all.map(({ name }) => name) },
        ...agents('b', 'c', 'd'),
      ],
      handoffs: [{ from: 'c', to: 'd' }],
      tools: all,
    },
    {
      messages: ['Go'],
      replies: [
        [
          call('get', { city: 'a/b 城&' }),
          call('get', { city: '..' }),
          call('post', { query: 'x' }),
        ],
        [call('find', { query: 'leave' }), call('whoami')],
        [call('research', { input: 'Dig.' }), say('Dug.')],
        [call('consult', { input: 'Advise.' }), to('d'), say('Advised.'), say('Done.')],
      ],
    },
  );
}
