import { nameOf } from '../../../design/graph';
import type { Design, Handoff } from '../../../design/schema';
import { transferName } from '../../../evals/callNames';
import { isLive } from '../../../evals/standIns';
import {
  askOf,
  asksFirstCallOnly,
  expectsNothing,
  startOf,
  type TestCase,
} from '../../../evals/testCase';
import { faultsOf } from '../../../evals/verdict';
import { asText } from '../../../json';
import { stateOf } from '../../../log/applyEvent';
import { logFromMessages } from '../../../log/fromMessages';
import { floorOf } from '../../../log/state';
import type { Message } from '../../../model/model';
import type { CodeTarget } from '../features';
import { namesOf, planOf } from '../plan';

/** What the project's test file reads: the cases, and what each agent may call. All go by names. */
export function casesFor(design: Design, target: CodeTarget): object {
  const { agents, everyone } = planOf(design);
  const handoffOf = (handoff: Handoff): object => ({
    name: transferName(design, handoff),
    to: nameOf(design, handoff.to),
    requires: handoff.requires,
  });
  // Where all may reach all, any sender but the target itself knows it by the same name.
  const toAll = (everyone ? design.agents : []).map(({ id }, place, all) => ({
    from: all[place === 0 ? 1 : 0]?.id ?? id,
    to: id,
  }));
  const offers = agents.map(({ agent, tools, edges, single }) => ({
    name: agent.name,
    tools: tools.map(({ name, requires }) => ({ name, requires })),
    handoffs: edges.map(({ handoff }) => handoffOf(handoff)),
    single,
  }));
  return {
    cases: design.cases.map((testCase, index) => {
      const name = testCase.name || `Case ${index + 1}`;
      const faults = faultsOf(design, testCase);
      return faults.length > 0 ? { name, faults } : { name, ...runOf(design, testCase, target) };
    }),
    agents: offers,
    everyone: toAll.map(handoffOf),
  };
}

function runOf(design: Design, testCase: TestCase, target: CodeTarget): object {
  const { messages, variables = {}, deny = [], expect } = testCase;
  const { agent, path, firstCall, calls, neverCalls, contains } = expect;
  const last = messages.at(-1);
  const text = (last?.role === 'user' && last.content?.trim()) || '';
  // A history is all that is taken from this log, and a whole design is slow to hash for each case.
  const bare = { ...design, agents: design.agents.slice(0, 1), handoffs: [], tools: [], cases: [] };
  const { main } = stateOf(logFromMessages(bare, text ? messages.slice(0, -1) : messages));
  return {
    start: nameOf(design, startOf(design, testCase)),
    history: main.entries.flatMap((entry) => itemsOf(entry, target)),
    ...(text ? { text } : { turn: { asked: askOf(testCase), calls: floorOf(main).calls } }),
    variables,
    standIns: standInsOf(design, testCase),
    deny: [...new Set([...deny, ...namesOf(design, deny)])],
    firstReplyOnly: asksFirstCallOnly(testCase),
    expect: expectsNothing(testCase)
      ? {}
      : {
          agent: agent && nameOf(design, agent),
          path: path?.length ? namesOf(design, path) : undefined,
          firstCall,
          calls,
          neverCalls,
          contains,
        },
  };
}

/** A live tool is always stood in for. Without a result, a call to it fails the case (T1). */
function standInsOf({ tools }: Design, { toolResults = {} }: TestCase): object {
  const entries = tools.flatMap((tool) => {
    if (!Object.hasOwn(toolResults, tool.name)) return isLive(tool) ? [[tool.name, {}]] : [];
    const { name, set: sets, requires } = tool;
    return [[name, { result: asText(toolResults[name] ?? ''), sets, requires }]];
  });
  return Object.fromEntries(entries) as object;
}

function itemsOf(message: Message, target: CodeTarget): object[] {
  const { role, content } = message;
  if (message.role === 'user') return [{ role, content }];
  if (message.role === 'tool') {
    const { callId } = message;
    if (target === 'agents-python')
      return [{ type: 'function_call_output', call_id: callId, output: content }];
    if (target !== 'agents-typescript') return [{ role, content, tool_call_id: callId }];
    return [
      { type: 'function_call_result', callId, name: '', status: 'completed', output: content },
    ];
  }

  const { calls } = message;
  if (target === 'swarm' || target === 'langgraph') {
    const tool_calls = calls.map(({ id, ...call }) => ({ id, type: 'function', function: call }));
    return [{ role, content, ...(calls.length > 0 && { tool_calls }) }];
  }
  const isPython = target === 'agents-python';
  const parts = [{ type: 'output_text', text: content }];
  const words = isPython ? { role, content } : { role, content: parts, status: 'completed' };
  return [
    ...(content === '' ? [] : [words]),
    ...calls.map(({ id, ...call }) => ({
      type: 'function_call',
      [isPython ? 'call_id' : 'callId']: id,
      ...call,
    })),
  ];
}
