import fc from 'fast-check';

import { describe, expect, test } from 'vitest';
import { examples } from '../../../examples/gallery';
import { readExample } from '../../../examples/readExample';
import { checkEdit } from '../checkEdit';
import type { Design } from '../schema';
import { applyFix } from './applyFix';
import type { Finding } from './finding';
import { runChecks } from './runChecks';

type Loose = Record<string, unknown>;

/** Agents that raise no finding of their own, unless given fields that do. */
function design(agents: (string | Loose)[], rest: Loose = {}): Design {
  const full = agents.map((agent, index) => ({
    instructions: 'Help.',
    description: `Topic ${index}`,
    ...(typeof agent === 'string' ? { id: agent } : agent),
  }));
  return readExample({ baton: 1, agents: full, ...rest });
}

function edges(text: string) {
  return text.split(' ').map(([from, to]) => ({ from, to }));
}

function found(checked: Design, code: Finding['code']) {
  return runChecks(checked).filter((finding) => finding.code === code);
}

function places(checked: Design, code: Finding['code']) {
  return found(checked, code).map(({ path }) => path.join('.'));
}

function fixed(checked: Design, { path, fix }: Finding): Design {
  const copy = structuredClone(checked);
  applyFix(copy, path, fix!);
  return copy;
}

test.each(examples)('the example $id has no findings', (example) => {
  expect(runChecks(example.design)).toEqual([]);
});

describe('reach', () => {
  test('members, coordinators, agent tools, `then` and the fallback all count as reached', () => {
    const checked = design([{ id: 'a', tools: ['ask_t'] }, 'm', 'c', 't', 'w', 'f', 'x'], {
      fallback: 'f',
      handoffs: edges('ag'),
      tools: [{ name: 'ask_t', kind: 'agent', agent: 't' }],
      groups: [{ id: 'g', members: ['m'], coordinator: 'c', then: 'w' }],
    });
    expect(places(checked, 'unreachable')).toEqual(['agents.6']);
  });

  test('a member’s handoffs lead nowhere, because it is offered none', () => {
    const groups = [{ id: 'g', members: ['m'] }];
    const checked = design(['m', 'x'], { entry: 'g', groups, handoffs: edges('mx') });
    expect(places(checked, 'unreachable')).toEqual(['agents.1']);
  });

  test('"all" reaches every agent and no group', () => {
    const checked = design(['a', 'b'], { handoffs: 'all', groups: [{ id: 'g', members: ['a'] }] });
    expect(runChecks(checked)).toMatchObject([{ code: 'unreachable', path: ['groups', 0] }]);
  });

  test('a way back may be indirect, and two who only reach each other have none', () => {
    const checked = design('abcde'.split(''), { handoffs: edges('ab bc ca ad de ed') });
    expect(places(checked, 'noWayBack')).toEqual(['agents.3.handoffs', 'agents.4.handoffs']);
    expect(found({ ...checked, resume: 'entry' }, 'noWayBack')).toEqual([]);
  });

  test('the fallback needs a way back too', () => {
    expect(places(design(['a', 'f'], { fallback: 'f' }), 'noWayBack')).toEqual([
      'agents.1.handoffs',
    ]);
  });

  test('specialists who all reach each other need no way back to a mere router', () => {
    const agents = ['a', 'b', 'c'];
    expect(found(design(agents, { handoffs: edges('ab ac bc cb') }), 'noWayBack')).toEqual([]);
    expect(found(design(agents, { handoffs: edges('ab ac bc') }), 'noWayBack')).toHaveLength(2);
  });
});

describe('alike targets', () => {
  const siblings = (one: string, other: string, when?: string) =>
    design(['a', { id: 'b', description: one }, { id: 'c', description: other }], {
      handoffs: [...edges('ab'), { from: 'a', to: 'c', when }],
    });

  test.each([
    ['Handles refunds and returns.', 'returns, refund'],
    ['处理退款和退货', '处理退货、退款。'],
    ['', ''],
  ])('%j and %j', (one, other) => {
    expect(found(siblings(one, other), 'alikeTargets')).toMatchObject([
      { targets: ['b', 'c'], undescribed: one === '', path: ['agents', 2, 'description'] },
    ]);
  });

  test('one word, or a `when`, sets them apart', () => {
    expect(found(siblings('Refunds in the EU', 'Refunds in the US'), 'alikeTargets')).toEqual([]);
    expect(found(siblings('Refunds', 'Refunds', 'Over $100'), 'alikeTargets')).toEqual([]);
  });
});

describe('instructions', () => {
  const told = (instructions: string) =>
    runChecks(
      design(
        [
          { id: 'a', instructions, tools: ['lookup_order'] },
          { id: 'b', name: 'Refunds Agent' },
          { id: 'c', name: 'Sales' },
          { id: 'd', name: '物流专员' },
        ],
        {
          variables: { customer: { name: 'Ada' }, set_id: 1 },
          handoffs: edges('ab ba bc ca bd da'),
          tools: [
            { name: 'lookup_order', set: { found: true } },
            { name: 'refund_all', kind: 'script', code: 'function run(a, v) { v.total += 1 }' },
          ],
        },
      ),
    );

  test.each([
    ['Greet {{custmer}}.', { code: 'missingVariable', name: 'custmer', lookalike: 'customer' }],
    ['Greet {{customer.age}}.', { code: 'missingVariable', name: 'customer.age' }],
    ['First call lookup_ordr.', { code: 'missingTool', name: 'lookup_ordr', exists: false }],
    ['Use get_weather first.', { code: 'missingTool', name: 'get_weather' }],
    ['Try the `search` tool.', { code: 'missingTool', name: 'search' }],
    ['Use refund_all.', { code: 'missingTool', name: 'refund_all', exists: true }],
    ['先调用query_stock查询库存。', { code: 'missingTool', name: 'query_stock' }],
    ['If unsure, transfer_to_sales.', { code: 'missingTool', name: 'transfer_to_sales' }],
    ['Transfer billing questions to Billing.', { code: 'missingAgent', name: 'Billing' }],
    ['Hand off to the billing agent.', { code: 'missingAgent', name: 'billing' }],
    ['发票问题请转给财务专员。', { code: 'missingAgent', name: '财务专员' }],
    ['Transfer anything else back to Sales.', { code: 'missingHandoff', to: 'c' }],
    ['快递问题转交给物流专员处理。', { code: 'missingHandoff', to: 'd' }],
  ])('flags %j', (instructions, finding) => {
    expect(told(instructions)).toMatchObject([finding]);
  });

  test.each([
    'Greet {{customer.name}}, {{found}}, {{total}} and {{tier|basic}}.',
    'Reply as {"order_id": 1} or {{"a": 1}}.',
    'Call lookup_order with order_id. Use snake_case. Use set_id.',
    'Never call refund_all. 不要调用refund_all。',
    'Sales has refund_all, and Billing is another team.',
    'Call transfer_to_refunds_agent, or see https://example.com/get_help.',
    'Transfer to Refunds. Hand off to the refund agent.',
    'Transfer to the specialist who fits, or to the right agent. Escalate to a Human.',
    'Help the user transfer money to Alice. Do not transfer to Sales.',
    '必要时转给人工客服，或转给合适的专员。不要转给物流专员。',
  ])('lets %j be', (instructions) => {
    expect(told(instructions)).toEqual([]);
  });
});

describe('unknown keys', () => {
  test('are found at every depth, but not inside free-form values', () => {
    const checked = design([{ id: 'a', settings: { temprature: 0 }, output: { mine: 1 } }], {
      notes: 'x',
      variables: { anything: { goes: 1 } },
      handoffs: [{ from: 'a', to: 'g', context: { kind: 'text', count: 2 } }],
      tools: [{ name: 't', result: { free: 1 }, url: 'x' }],
      groups: [{ id: 'g', members: ['a'], stop: [{ kind: 'keyword', txt: 'A' }] }],
      cases: [{ expect: { constructor: 1 } }],
    });
    expect(places(checked, 'unknownKey').toSorted()).toEqual([
      'agents.0.settings.temprature',
      'cases.0.expect.constructor',
      'groups.0.stop.0.txt',
      'handoffs.0.context.count',
      'notes',
      'tools.0.url',
    ]);
  });

  test('a misspelt guard comes first, and its fix closes the gate', () => {
    const checked = design([{ id: 'a', colour: 1 }, 'b'], {
      handoffs: [{ from: 'a', to: 'b', require: 'verified' }],
    });
    const [first] = runChecks(checked);
    expect(first).toMatchObject({ key: 'require', lookalike: 'requires', guard: true });
    expect(fixed(checked, first!).handoffs).toEqual([
      { from: 'a', to: 'b', requires: ['verified'] },
    ]);
  });

  test('a guard where none is read is loud too', () => {
    const checked = design([{ id: 'a', requires: ['x'], needsApproval: true, mood: 1 }]);
    expect(found(checked, 'unknownKey')).toMatchObject([
      { guard: true },
      { guard: true },
      { guard: false },
    ]);
  });

  test('a fix replaces a default, and never what someone wrote', () => {
    const [overDefault] = found(design(['a'], { max_turns: 5 }), 'unknownKey');
    expect(overDefault?.fix).toEqual({ code: 'renameKey', to: 'maxTurns', value: 5 });
    const [overOwn] = found(design(['a'], { max_turns: 5, maxTurns: 7 }), 'unknownKey');
    expect(overOwn?.fix).toEqual({ code: 'removeKey' });
    const [overEntry] = found(design(['a', 'b'], { entry: 'b', entri: 'a' }), 'unknownKey');
    expect(overEntry?.fix).toEqual({ code: 'removeKey' });
  });
});

test('names that lead nowhere, and fields that are blank', () => {
  const checked = design([{ id: 'a', instructions: ' ', settings: { toolChoice: 'gone' } }], {
    variables: { verified: false },
    tools: [
      { name: 't', requires: ['verifed', 'verified'], set: { verified: 'yes' } },
      { name: 'u', kind: 'http' },
    ],
    groups: [{ id: 'g', selector: { kind: 'model' }, stop: [{ kind: 'keyword' }] }],
    cases: [{ expect: { agent: 'b', path: ['a', 'b'], calls: ['t', 'v', 'transfer_to_g'] } }],
  });
  expect(runChecks(checked)).toMatchObject([
    { code: 'changesType', name: 'verified' },
    { code: 'undefinedRequirement', name: 'verifed', lookalike: 'verified' },
    { code: 'missingChoice', name: 'gone' },
    { code: 'caseMissingAgent', name: 'b' },
    { code: 'caseMissingTool', name: 'v' },
    { code: 'caseMissingTool', name: 'transfer_to_g' },
    { code: 'unreachable' },
    { code: 'emptyGroup' },
    { code: 'unfinished', path: ['groups', 0, 'stop', 0, 'text'] },
    { code: 'unfinished', path: ['tools', 1, 'url'] },
    { code: 'emptyInstructions' },
  ]);
});

describe('JSON Schemas', () => {
  const faults = (parameters: Loose) =>
    found(design(['a'], { tools: [{ name: 't', parameters }] }), 'badSchema');

  test.each([
    [{ type: 'string' }, 'notAnObjectSchema', 'type'],
    [{ properties: { a: 'string' } }, 'notASchema', 'properties.a'],
    [{ properties: { a: { items: { type: 'int' } } } }, 'unknownType', 'properties.a.items.type'],
    [{ properties: { a: { required: true } } }, 'notAList', 'properties.a.required'],
    [{ properties: { a: { minimum: '1' } } }, 'notANumber', 'properties.a.minimum'],
    [{ anyOf: [{ pattern: '(' }] }, 'badPattern', 'anyOf.0.pattern'],
    [{ not: { $ref: '#/$defs/100%' } }, 'badReference', 'not.$ref'],
  ])('%j', (schema, fault, where) => {
    const [finding] = faults(schema);
    expect(finding).toMatchObject({ fault });
    expect(finding?.code === 'badSchema' && finding.where.join('.')).toBe(where);
  });

  test('properties may be called like keywords, and references may be escaped', () => {
    const properties = {
      type: { type: ['string', 'null'] },
      pattern: { $ref: '#/$defs/a~1b%20c' },
    };
    expect(faults({ properties, $defs: { 'a/b c': true }, additionalProperties: false })).toEqual(
      [],
    );
  });
});

test('every fix leaves a readable design without that finding', () => {
  const id = fc.constantFrom('a', 'b', 'c', 'd');
  const instructions = fc.constantFrom('', '{{x}}', 'Use pay_out.', 'Transfer to b.', 'Help.');
  const slips = fc.subarray([
    ['aprove', true],
    ['requirs', 'x'],
    ['zzz', 1],
  ] as const);
  const edge = fc.record({ from: id, to: id, approve: fc.constantFrom(undefined, false), slips });
  fc.assert(
    fc.property(
      fc.array(instructions, { minLength: 4, maxLength: 4 }),
      fc.array(edge),
      id,
      (texts, drawn, payer) => {
        const checked = design(
          'abcd'.split('').map((one, i) => ({
            id: one,
            instructions: texts[i],
            tools: one === payer ? ['pay_out'] : [],
          })),
          {
            handoffs: drawn.map(({ slips: keys, ...rest }) => ({
              ...rest,
              ...Object.fromEntries(keys),
            })),
            tools: [{ name: 'pay_out', sensitive: true }],
          },
        );
        for (const finding of runChecks(checked).filter(({ fix }) => fix)) {
          const after = fixed(checked, finding);
          expect(checkEdit(checked, after)).toBeUndefined();
          expect(runChecks(after)).not.toContainEqual(finding);
        }
      },
    ),
    { numRuns: 40 },
  );
});

test('a name in a case that has no effect is pointed out', () => {
  const cases = [{ deny: ['b', 'pays'], expect: { neverCalls: ['erase', 'transfer_to_a'] } }];
  const checked = design(['a', 'b'], { tools: [{ name: 'pay_s' }], cases });
  expect(found(checked, 'caseStrayName')).toMatchObject([
    { name: 'erase', lookalike: undefined },
    { name: 'pays', lookalike: 'pay_s' },
  ]);
});

describe('a gate that only looks shut', () => {
  const gated = { from: 'a', to: 'b', requires: ['known'] };

  test.each([
    ['False', 1],
    ['0', 1],
    [false, 0],
    ['', 0],
    ['Ada', 0],
  ])('requires a variable that starts as %j', (known, count) => {
    const checked = design(['a', 'b'], { handoffs: [gated], variables: { known } });
    expect(found(checked, 'falseAsText')).toHaveLength(count);
  });

  test('leads to the fallback, whom another agent reaches with no edge', () => {
    const rest = { handoffs: [gated], fallback: 'b' };
    expect(found(design(['a', 'b'], rest), 'fallbackUnguarded')).toEqual([]);
    expect(found(design(['a', 'b', 'c'], rest), 'fallbackUnguarded')).toMatchObject([
      { from: 'c', to: 'b' },
    ]);
  });
});
