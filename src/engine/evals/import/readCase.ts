import { designFile, type Design } from '../../design/schema';
import type { Problem } from '../../input/problem';
import { readShape } from '../../input/readShape';
import { asText, isJsonObject, type Json, type JsonObject } from '../../json';
import { isNoCall, strayExpectation, type TestCase } from '../testCase';
import type { Fault } from './fault';
import { fieldsAmong, foldHeading, type FieldName } from './fields';
import { holderMeant } from './holderNames';

/** Reads a case as a design holds it, a flat `{message, agent}`, or Swarm's `{conversation, function}`. */
export function readCase(
  design: Design,
  value: unknown,
): { testCase: TestCase } | { fault: Fault } {
  if (!isJsonObject(value)) return { fault: { code: 'notACase' } };
  const twice = givenTwice(value);
  if (twice) return { fault: { code: 'besideExpect', name: twice } };
  // Through JSON, which drops the fields that were not given.
  const raw: unknown = JSON.parse(JSON.stringify([inDesignShape(value)]));
  const read = readShape(designFile.shape.cases, raw);
  if (!read.ok) {
    const [problem] = read.problems as [Problem];
    return { fault: { code: 'problem', problem: { ...problem, path: problem.path.slice(1) } } };
  }
  const [testCase] = read.value as [TestCase];
  if (!testCase.messages.some(({ content }) => content?.trim()))
    return { fault: { code: 'noMessage' } };
  if (!('expect' in value) && Object.keys(testCase.expect).length === 0)
    return { fault: { code: 'noExpectation' } };
  const stray = strayExpectation(testCase);
  if (stray !== undefined) return { fault: { code: 'unknownKey', name: stray } };
  const fault = resolveHolders(design, testCase);
  return fault ? { fault } : { testCase };
}

function saysExpected(keys: string[]): boolean {
  return keys.some((key) => /^expected(?:agent)?$/.test(foldHeading(key)));
}

/** An expectation that stands both in `expect` and beside it. */
function givenTwice({ expect, ...rest }: JsonObject): string | undefined {
  if (!isJsonObject(expect)) return undefined;
  const keys = Object.keys(rest);
  return [...fieldsAmong(keys).keys()].find(
    (field) => Object.hasOwn(expect, field) && (field !== 'agent' || saysExpected(keys)),
  );
}

function inDesignShape(value: JsonObject): object {
  const places = fieldsAmong(Object.keys(value));
  const values = Object.values(value);
  const given = (field: FieldName): Json | undefined => values[places.get(field) ?? -1];
  const text = (field: FieldName): Json | undefined => {
    const found = given(field) ?? '';
    return typeof found === 'object' ? found : String(found) || undefined;
  };
  const list = (field: FieldName): Json | undefined => {
    const found = text(field);
    return typeof found === 'string' ? found.split(/[,;>→]/).flatMap((n) => n.trim() || []) : found;
  };
  const messages = historyOf(text('message'));
  const { variables, toolResults, deny, modelLabelled, expect } = value;
  const common = { name: text('name'), messages, variables, toolResults, deny, modelLabelled };
  const firstCall = given('firstCall');
  const expectsNone = firstCall === null || isNoCall(asText(firstCall ?? ''));
  const flat = {
    agent: text('agent'),
    path: list('path'),
    firstCall: expectsNone ? null : text('firstCall'),
    calls: list('calls'),
    neverCalls: list('neverCalls'),
    contains: text('contains'),
  };
  if (expect === undefined) return { ...common, agent: text('start'), expect: flat };
  // Beside `expect`, `agent` is where the case starts. Without it, it is where the case should end.
  const agent = saysExpected(Object.keys(value)) ? flat.agent : undefined;
  const joined = isJsonObject(expect) ? { ...flat, agent, ...expect } : expect;
  return { ...common, agent: value.agent ?? text('start'), expect: joined };
}

/** The design supplies the instructions, so system messages stay behind. */
function historyOf(given: Json | undefined): unknown {
  if (typeof given === 'string') return [{ role: 'user', content: given }];
  if (!Array.isArray(given)) return given;
  return given.flatMap((message): unknown[] => {
    if (!isJsonObject(message)) return [message];
    const { content, tool_calls, tool_call_id } = message;
    const role =
      typeof message.role === 'string' ? message.role.trim().toLowerCase() : message.role;
    if (role === 'system' || role === 'developer') return [];
    // Python's clients write `null` for what is absent.
    const calls = { tool_calls: tool_calls ?? undefined, tool_call_id: tool_call_id ?? undefined };
    return [{ role, content: textOfParts(content), ...calls }];
  });
}

/** Parts that are not text are left for the schema to refuse. */
function textOfParts(content: Json | undefined): Json | undefined {
  if (!Array.isArray(content)) return content;
  const texts = content.map((part) => (isJsonObject(part) ? part.text : part));
  return texts.every((text) => typeof text === 'string') ? texts.join('\n') : content;
}

/** Turns names into ids, in place. */
function resolveHolders(design: Design, testCase: TestCase): Fault | undefined {
  let fault: Fault | undefined;
  const idOf = (name: string): string => {
    const meant = holderMeant(design, name);
    if (typeof meant === 'string') return meant;
    fault ??= meant;
    return name;
  };
  const { expect } = testCase;
  if (testCase.agent !== undefined) testCase.agent = idOf(testCase.agent);
  if (expect.agent !== undefined) expect.agent = idOf(expect.agent);
  if (expect.path) expect.path = expect.path.map(idOf);
  return fault;
}
