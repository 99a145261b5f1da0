import * as z from 'zod/mini';
import { handoffsFrom } from '../../design/graph';
import type { Design } from '../../design/schema';
import { refuse, type Read } from '../../input/problem';
import { readShape } from '../../input/readShape';
import { filledText, json } from '../../input/shapes';
import { within } from '../../input/within';
import type { Fault } from '../import/fault';
import { readCase } from '../import/readCase';
import type { TestRun } from '../results';
import { uncoveredEdges } from '../routes';
import { askOf, startOf, type TestCase } from '../testCase';
import type { Question } from './consult';
import { HOW_ROUTING_WORKS, JSON_ONLY, outlineOf } from './outline';

const MOST_EDGES = 20;
const MOST_BORDERS = 10;
const CASES_SHOWN = 30;

const INSTRUCTIONS = `You write test cases for the routing of a multi-agent system. ${HOW_ROUTING_WORKS}

For each of "uncovered", write one message that a real user might send to the agent "from", and that belongs with "to".
For each of "borders", write two messages to the agent "from" that lie close to the border between the siblings, yet each plainly belongs with one of them.
Write as users do, in the language of the design. Do not name an agent in a message, and do not repeat one of "existing".

${JSON_ONLY}
{"cases": [{"name": "a short title", "start": "the id of the agent who gets the message", "message": "…", "agent": "the id of the agent who should answer"}]}`;

const answer = z.object({ cases: z.array(json).check(z.minLength(1)) });
const hasMessage = z.object({ message: filledText, agent: filledText });

/** Asks for cases on the edges that none covers, and on the borders between siblings. */
export function proposeCases(design: Design, run?: TestRun): Question<TestCase[]> {
  const uncovered = uncoveredEdges(design, run).slice(0, MOST_EDGES);
  const ask = {
    design: outlineOf(design),
    uncovered: uncovered.map(({ from, to }) => ({ from, to })),
    borders: bordersOf(design),
    existing: design.cases.slice(0, CASES_SHOWN).map(askOf),
  };
  const keyOf = (each: TestCase): string => JSON.stringify([startOf(design, each), askOf(each)]);
  return {
    instructions: INSTRUCTIONS,
    ask: JSON.stringify(ask),
    read(raw) {
      const shape = readShape(answer, raw);
      const read = shape.ok ? readModelCases(design, shape.value.cases) : shape;
      if (!read.ok) return read;
      const known = new Set(design.cases.map(keyOf));
      const isNew = (each: TestCase): boolean => known.size < known.add(keyOf(each)).size;
      return { ok: true, value: read.value.filter(isNew) };
    },
  };
}

function bordersOf(design: Design): { from: string; siblings: string[] }[] {
  const senders = design.handoffs === 'all' ? [design.entry] : design.agents.map(({ id }) => id);
  return senders
    .map((from) => ({ from, siblings: handoffsFrom(design, from).map(({ to }) => to) }))
    .filter(({ siblings }) => siblings.length > 1)
    .slice(0, MOST_BORDERS);
}

/** The cases in a model's answer, marked as its own. */
export function readModelCases(design: Design, items: unknown[]): Read<TestCase[]> {
  const cases: TestCase[] = [];
  for (const [index, item] of items.entries()) {
    const read = readCase(design, item);
    if ('fault' in read) return within(['cases', index], asRefusal(read.fault, item));
    const { agent, ...rest } = read.testCase;
    const start = agent !== undefined && agent !== design.entry && { agent };
    cases.push({ ...rest, ...start, modelLabelled: true });
  }
  return { ok: true, value: cases };
}

function asRefusal(fault: Fault, item: unknown): Read<never> {
  if (fault.code === 'problem') return { ok: false, problems: [fault.problem] };
  if (fault.code === 'unknownAgent') return refuse({ ...fault, code: 'unknown', what: 'holder' });
  const shape = readShape(hasMessage, item);
  return shape.ok ? refuse({ code: 'invalid' }) : shape;
}
