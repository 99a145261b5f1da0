import { describe, expect, test } from 'vitest';
import { sourceProject } from '../../testing/sourceProjects';
import { importCode } from './importCode';
import { baseName } from './paths';
import type { SourceFile } from './syntax/ast';

async function imported(files: SourceFile[]) {
  const result = await importCode(files);
  if (!result.ok) throw new Error(JSON.stringify(result.refusal));
  const losses = result.report.losses.map(({ code, file, line }) => `${code} ${file}:${line}`);
  return { ...result, losses };
}

test('the Agents SDK in Python', async () => {
  const { design, losses } = await imported(sourceProject('clinic'));
  expect(design).toMatchObject({
    name: 'clinic',
    entry: 'front_desk',
    resume: 'last',
    maxTurns: 7,
  });
  expect(design.variables).toEqual({ patient: 'Ada', verified: false, notes: [] });
  expect(design.agents).toMatchObject([
    { name: 'Translator', instructions: '翻译成中文。' },
    {
      name: 'Billing & Claims',
      description: 'Bills.',
      instructions: 'You answer questions about bills.',
    },
    {
      instructions: 'You book visits. Today is [unresolved: today()].',
      tools: ['book', 'WebSearchTool', 'translator'],
      model: 'gpt-4.1',
      settings: { temperature: 0, toolChoice: 'required' },
    },
    {
      instructions:
        'You greet {{patient|a new patient}} at Elm Street. Use {braces} as typed. Be kind.\nBe brief.',
    },
  ]);
  expect(design.handoffs).toEqual([
    { from: 'billing_claims', to: 'front_desk' },
    { from: 'booking', to: 'front_desk' },
    {
      from: 'front_desk',
      to: 'booking',
      toolName: 'go_book',
      toolDescription: 'For a new visit.',
      input: { type: 'object', properties: { why: { type: 'string' } }, required: ['why'] },
      context: { kind: 'text' },
      requires: ['verified'],
    },
    { from: 'front_desk', to: 'billing_claims' },
  ]);
  const [book, , translator, card] = design.tools;
  expect(book).toMatchObject({
    description: 'Book a slot.',
    approve: true,
    result: { booked: true },
  });
  expect(book?.parameters).toEqual({
    type: 'object',
    properties: {
      day: { type: 'string', enum: ['mon', 'tue'], description: 'The weekday.' },
      room: { type: 'string', enum: ['north', 'south'] },
      minutes: { type: 'integer', description: 'How long.', default: 15 },
      note: { anyOf: [{ type: 'string' }, { type: 'null' }] },
    },
    required: ['day', 'room'],
  });
  expect(translator).toMatchObject({
    kind: 'agent',
    agent: 'translator',
    description: 'Translate a text.',
  });
  expect(card).toMatchObject({
    description: 'Check an insurance card.\n\nIt takes a moment.',
    result: 'Card <number> is valid.',
    set: { verified: true },
    source: {
      language: 'python',
      text: expect.stringMatching(/^@function_tool\n[^]*is valid\."$/),
    },
  });
  expect(card?.parameters?.properties).toEqual({
    number: { type: 'string', description: 'The number on the card,\nwithout spaces.' },
  });
  expect(losses).toEqual([
    'text clinic/team/desk.py:36',
    'hostedTool clinic/team/desk.py:37',
    'standIn clinic/team/tools.py:14',
    'conditional clinic/team/tools.py:27',
  ]);
});

test('Swarm', async () => {
  const { design, losses } = await imported(sourceProject('bakery'));
  expect(design).toMatchObject({ entry: 'counter', resume: 'last', maxTurns: 100 });
  expect(design.variables).toEqual({ shop: 'Crumbs', name: null });
  expect(design.agents).toMatchObject([
    {
      instructions: 'You work in a bakery. Say "hello". Serve {{name|friend}} at {{shop}}.',
      tools: ['price'],
    },
    { instructions: 'You are a helpful agent.', settings: { parallelToolCalls: false } },
    { instructions: '1. Listen.\n2. Apologise.' },
  ]);
  const back = { to: 'counter', toolName: 'back', toolDescription: 'Go back to the counter.' };
  expect(design.handoffs).toEqual([
    {
      from: 'counter',
      to: 'cakes',
      toolName: 'to_cakes',
      toolDescription: 'Call this for a cake.',
    },
    {
      from: 'counter',
      to: 'complaints',
      toolName: 'to_complaints',
      toolDescription: '',
      input: { type: 'object', properties: { reason: { type: 'string' } }, required: ['reason'] },
      set: { upset: true },
    },
    { from: 'cakes', ...back },
    { from: 'complaints', ...back },
  ]);
  expect(design.tools[0]?.parameters).toEqual({
    type: 'object',
    // Swarm calls a generic type a string.
    properties: {
      item: { type: 'string' },
      count: { type: 'integer' },
      extras: { type: 'string' },
    },
    required: ['item'],
  });
  expect(losses).toEqual(['option bakery/agents.py:18', 'standIn bakery/agents.py:26']);
});

test('the Agents SDK in TypeScript, with realtime agents', async () => {
  const { design, losses } = await imported(sourceProject('voice'));
  expect(design).toMatchObject({
    entry: 'host',
    resume: 'last',
    maxTurns: 100,
    variables: { caller: 'Ada' },
  });
  expect(design.agents).toMatchObject([
    { instructions: 'Greet {{caller|the caller}}.\nBe quick.', tools: ['hours'] },
    { instructions: 'Take the order. Repeat it.', tools: ['hours', 'order_pizza'] },
  ]);
  // Unlike the Python SDK, it keeps the case of a name.
  expect(design.handoffs).toEqual([
    { from: 'host', to: 'kitchen_staff', toolName: 'transfer_to_Kitchen_Staff' },
    { from: 'kitchen_staff', to: 'host', toolName: 'transfer_to_Host' },
  ]);
  expect(design.tools).toMatchObject([
    { result: { open: 11, close: 23 } },
    { result: 'One <size> pizza is on its way.' },
  ]);
  expect(design.tools[1]?.parameters).toEqual({
    type: 'object',
    properties: {
      size: { type: 'string', enum: ['small', 'large'], description: 'How big.' },
      count: { type: 'integer', minimum: 1 },
      note: { anyOf: [{ type: 'string' }, { type: 'null' }] },
    },
    required: ['size', 'count'],
  });
  expect(losses).toEqual(['standIn voice/lib/tools.ts:6']);
});

test('LangGraph Swarm', async () => {
  const { design, losses } = await imported(sourceProject('travel'));
  expect(design).toMatchObject({ entry: 'trains', resume: 'last', variables: { user: '' } });
  expect(design.agents).toMatchObject([
    { name: 'Hotel Desk', instructions: 'Book rooms.', model: 'gpt-4o' },
    { instructions: 'Book trains. The user is {{user}}.', tools: ['find_train'] },
  ]);
  expect(design.handoffs).toEqual([
    {
      from: 'hotel_desk',
      to: 'trains',
      toolName: 'ask_trains',
      toolDescription: 'Pass on a task.',
      input: { type: 'object', properties: { task: { type: 'string' } }, required: ['task'] },
    },
    { from: 'trains', to: 'hotel_desk', toolDescription: "Ask agent 'Hotel Desk' for help" },
  ]);
  expect(design.tools[0]?.parameters?.required).toEqual(['city']);
  expect(losses).toEqual([]);
});

const FORMS: Record<string, (file: SourceFile) => SourceFile> = {
  'without folders': ({ path, text }) => ({ path: baseName(path), text }),
  'from Windows': ({ path, text }) => ({
    path: path.replaceAll('/', '\\'),
    text: `\uFEFF${text.replaceAll('\n', '\r\n')}`,
  }),
  'indented with tabs': ({ path, text }) => ({ path, text: text.replaceAll('    ', '\t') }),
};

describe.each(['bakery', 'clinic', 'travel', 'voice'] as const)('%s', (name) => {
  test.each(Object.keys(FORMS))('gives the same design %s, in any order', async (form) => {
    const essence = async (files: SourceFile[]) => {
      const { design } = await imported(files);
      return {
        ...design,
        name: '',
        tools: design.tools.map((tool) => ({ ...tool, source: null })),
      };
    };
    const files = sourceProject(name);
    expect(await essence(files.map(FORMS[form]!).toReversed())).toEqual(await essence(files));
  });
});
