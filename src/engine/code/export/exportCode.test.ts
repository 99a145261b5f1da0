import { parser as javascript } from '@lezer/javascript';
import { parser as pythonParser } from '@lezer/python';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import type { DesignFile } from '../../design/schema';
import { anyDesign, anyText, designFrom } from '../../testing/designs';
import { exportCode, TARGETS, type Target } from './exportCode';
import { NOTE_SENTENCES } from './notes';
import { typescript } from './write/language';

const PARSERS = { python: pythonParser, typescript: javascript.configure({ dialect: 'ts' }) };
const CODE_TARGETS = TARGETS.filter((target) => target !== 'mermaid');

const exported = (file: Omit<DesignFile, 'baton'>, target: Target) =>
  exportCode(designFrom(file), target);

/** The names that the code uses, as a parser sees them. */
function variablesIn(file: Omit<DesignFile, 'baton'>, target: Target): Set<string> {
  const { code, language } = exported(file, target);
  const names = new Set<string>();
  PARSERS[language as 'python'].parse(code).iterate({
    enter({ name, from, to }) {
      if (name === 'VariableName') names.add(code.slice(from, to));
    },
  });
  return names;
}

const breakout = fc
  .array(
    fc.constantFrom('"', "'", '"""', '`', '${', '\\', '\n', '\r', '\u2028', '*/', '#', ')', ';'),
  )
  .map((marks) => `${marks.join('')}INJECTED()}${marks.join('')}`);

describe.for(CODE_TARGETS)('%s', { timeout: 30_000 }, (target) => {
  test('text from a design never becomes code', () => {
    const property = fc.property(breakout, (text) => {
      const parameters = {
        properties: { a: { type: 'string', description: text } },
        required: ['a'],
      };
      const source = { language: text, text };
      const names = variablesIn(
        {
          name: text,
          variables: { [text]: text },
          agents: [
            {
              id: 'a',
              name: text,
              description: text,
              instructions: text,
              model: text,
              connection: text,
            },
            { id: 'b', instructions: `{{x}}${text}`, tools: ['fixed', 'script', 'web'] },
          ],
          handoffs: [{ from: 'b', to: 'a', when: text, requires: [text], code: text }],
          tools: [
            { name: 'fixed', description: text, parameters, result: text, source },
            {
              name: 'script',
              kind: 'script',
              code: text,
              parameters: { properties: { [text]: {} } },
            },
            { name: 'web', kind: 'http', url: `https://example.com/${text}`, auth: text },
          ],
          groups: [{ id: 'g', members: ['a'], selector: { kind: 'model' }, coordinator: 'b' }],
          guardrails: [{ kind: 'model', prompt: text, message: text }],
        },
        target,
      );
      expect(names).toContain('MAX_TURNS');
      expect(names).not.toContain('INJECTED');
    });
    fc.assert(property, { numRuns: 15 });
  });

  test('any design is exported, with no directive left and nothing unseen in the file', () => {
    const property = fc.property(anyDesign, (design) => {
      const { code, notes } = exportCode(design, target);
      expect(code).not.toMatch(/(?:#|\/\/)[?!] |^\s*(?:\/\/)?#(?:if|end|design)\b/m);
      expect(code.replaceAll('\n', '')).not.toMatch(/[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}]/u);
      for (const note of notes) expect(code).toContain(NOTE_SENTENCES[note.code]);
    });
    fc.assert(property, { numRuns: 20 });
  });

  test('a helper is there only if the design needs it', () => {
    const agents = [{ id: 'a' }, { id: 'b' }];
    const helpers = /breaks_?loop|fall_?back|discuss\b|objection|approv/i;
    const oneWay = [{ from: 'a', to: 'b' }];
    expect(exported({ agents, handoffs: oneWay }, target).code).not.toMatch(helpers);
    expect(exported({ agents, handoffs: 'all' }, target).code).toMatch(/breaks_?loop/i);
  });

  test('a discussion has no helper for tools, handoffs or rules that it does not use', () => {
    const { code } = exported(
      { agents: [{ id: 'a' }], groups: [{ id: 'g', members: ['a'] }] },
      target,
    );
    expect(code).not.toMatch(/offered\(|transfer|prepared|move_?to|hand_?on|opener/i);
  });

  test('the agents come before the code that runs them', () => {
    const { code } = exported({ agents: [{ id: 'a', instructions: 'Greet {{name}}.' }] }, target);
    expect(code.slice(0, code.indexOf('Greet'))).not.toMatch(
      /class (Chat|Turn)|(def|function) fill/,
    );
  });

  test('the code grows with the agents, and not with the pairs of them', () => {
    const sizeOf = (count: number) => {
      const agents = Array.from({ length: count }, (_, index) => ({ id: `agent${index}` }));
      return exported({ agents, handoffs: 'all' }, target).code.length;
    };
    expect(sizeOf(2000)).toBeLessThan(sizeOf(200) * 11);
  });

  test('a design cannot name the model’s key as a tool’s secret', () => {
    const tools = [
      { name: 'web', kind: 'http' as const, url: 'https://example.com', auth: 'OPENAI_API_KEY' },
    ];
    const { code, notes } = exported({ agents: [{ id: 'a' }], tools }, target);
    expect(code).not.toMatch(/["']OPENAI_API_KEY/);
    expect(notes).toContainEqual({ code: 'secret', subjects: ['TOOL_SECRET_OPENAI_API_KEY'] });
  });
});

test('a TypeScript literal evaluates to its value', () => {
  const property = fc.property(fc.oneof(anyText, breakout), (text) => {
    const value = { [text]: [text], ['__proto__']: 1 };
    // oxlint-disable-next-line typescript/no-implied-eval -- the literal is what is under test
    const evaluate = new Function(
      `${typescript.constant('value', typescript.json(value))} return value`,
    );
    expect(JSON.stringify(evaluate())).toBe(JSON.stringify(value));
  });
  fc.assert(property);
});

test('Python never meets an encoding declaration from the design', () => {
  const { code } = exported({ name: 'coding: utf-7', agents: [{ id: 'a' }] }, 'swarm');
  expect(code.split('\n').slice(0, 2).join()).not.toContain('coding');
});

test('Mermaid shows every kind of link, and its labels hold no markup', () => {
  const { code } = exported(
    {
      agents: [
        { id: 'a', name: 'end"]\nclick <b>`x`', tools: ['ask'] },
        { id: 'b', name: '张飞' },
      ],
      handoffs: [{ from: 'a', to: 'g', when: 'A|B %%' }],
      tools: [{ name: 'ask', kind: 'agent', agent: 'b' }],
      groups: [{ id: 'g', members: ['b'], then: 'a' }],
      fallback: 'b',
    },
    'mermaid',
  );
  expect(code.split('\n').map((line) => line.trim())).toEqual([
    'flowchart LR',
    'start((start))',
    'n1["end#34;#93; click #60;b#62;#96;x#96;"]',
    'n2["张飞 - fallback"]',
    'n3[["g"]]',
    'start --> n1',
    'n1 -->|"A#124;B #37;#37;"| n3',
    'n3 -.- n2',
    'n3 ==>|"then"| n1',
    'n1 -.->|"ask"| n2',
    '',
  ]);
});
