import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readExample } from '../../examples/readExample';
import { readDesign } from './readDesign';
import { adoptServerTool, createTool, deleteTool, renameMisleads, renameTool } from './toolEdits';

function desk() {
  const call = { id: '1', function: { name: 'pay' } };
  return readExample({
    baton: 1,
    agents: [
      { id: 'a', tools: ['pay', 'look'], settings: { toolChoice: 'pay' } },
      { id: 'b', tools: ['look'], settings: { toolChoice: 'auto' } },
    ],
    tools: [{ name: 'pay', mine: 1 }, { name: 'look' }],
    cases: [
      {
        messages: [{ role: 'assistant', tool_calls: [call] }],
        toolResults: { pay: 'ok', look: 'ok' },
        deny: ['pay'],
        expect: { firstCall: 'pay', calls: ['look', 'pay'], neverCalls: ['pay'] },
      },
    ],
  });
}

test('a rename changes every reference and nothing else', () => {
  const name = fc.oneof(fc.constant('constructor'), fc.stringMatching(/^[a-z][\w-]{0,20}$/));
  fc.assert(
    fc.property(name, (to) => {
      const design = desk();
      fc.pre(to !== 'look' && !renameMisleads(design, 'pay', to));
      renameTool(design, 'pay', to);
      expect(JSON.stringify(design)).toBe(JSON.stringify(desk()).replaceAll('"pay"', `"${to}"`));
    }),
  );
});

test('a tool choice such as "auto" is never taken for a tool’s name', () => {
  const design = desk();
  expect(renameMisleads(design, 'pay', 'auto')).toBe(true);
  renameTool(design, 'look', 'auto');
  renameTool(design, 'auto', 'auto_reply');
  expect(design.agents[1]).toMatchObject({
    tools: ['auto_reply'],
    settings: { toolChoice: 'auto' },
  });
});

test('a deletion leaves only the expectations that would otherwise pass for nothing', () => {
  const design = desk();
  deleteTool(design, 'pay');
  expect(readDesign(design).ok).toBe(true);
  expect(design.agents[0]?.tools).toEqual(['look']);
  expect(design.agents[0]?.settings).toEqual({});
  const { toolResults, deny, expect: expected } = design.cases[0]!;
  expect({ toolResults, deny, expected }).toEqual({
    toolResults: { look: 'ok' },
    deny: [],
    expected: { firstCall: 'pay', calls: ['look', 'pay'], neverCalls: [] },
  });
});

test('a renamed MCP tool still asks the server for the same one', () => {
  const design = desk();
  design.tools[1] = { name: 'look', description: '', kind: 'mcp', server: 'https://example.com' };
  renameTool(design, 'look', 'find');
  expect(design.tools[1]).toMatchObject({ name: 'find', tool: 'look' });
});

test('a new tool takes a valid, free form of the name of the server’s tool', () => {
  const design = desk();
  design.tools.push({ name: 'docs_search', description: '', kind: 'ask' });
  createTool(design, 'b');
  design.tools[3] = {
    name: 'new_tool',
    description: '',
    kind: 'mcp',
    server: 'https://example.com',
  };
  adoptServerTool(design, 3, { name: 'docs.search', description: 'Finds.', parameters: {} });
  expect(design.tools[3]).toMatchObject({ name: 'docs_search_2', tool: 'docs.search' });
  expect(design.agents[1]?.tools).toEqual(['look', 'docs_search_2']);
});
