import { handoffsFrom, nameOf, participantsOf, reachableFrom } from '../../../design/graph';
import type { Design } from '../../../design/schema';
import { transferName } from '../../../evals/callNames';
import { isLive } from '../../../evals/standIns';
import { startOf, type TestCase } from '../../../evals/testCase';
import { asText } from '../../../json';
import { stateOf } from '../../../log/applyEvent';
import { logFromMessages } from '../../../log/fromMessages';
import type { Message } from '../../../model/model';
import type { CodeTarget } from '../features';
import { namesOf, planOf } from '../plan';

/** A call to expect. `to` tells transfers apart where one tool serves them all. */
interface ExpectedCall {
  name: string;
  to?: string;
}

/** The design's cases for the project's own test file: by names, with histories in the SDK's shape. */
export function casesFor(design: Design, target: CodeTarget): object[] {
  const transfers = transfersOf(design);
  const callOf = (name: string): ExpectedCall => {
    const [transfer] = transfers.get(name) ?? [];
    return transfer?.single ? { name: transfer.single, to: transfer.to } : { name };
  };
  // A history is all that is taken from this log, and a whole design is slow to hash for each case.
  const bare = { ...design, agents: design.agents.slice(0, 1), handoffs: [], tools: [], cases: [] };

  return design.cases.map((testCase, index) => {
    const { name, messages, variables = {}, deny = [], expect } = testCase;
    const last = messages.at(-1);
    const text = (last?.role === 'user' && last.content?.trim()) || '';
    const log = logFromMessages(bare, text ? messages.slice(0, -1) : messages);
    const targets = deny.flatMap((each) => transfers.get(each)?.map(({ to }) => to) ?? []);
    const { agent, path, firstCall, calls, neverCalls, contains } = expect;
    const speakers = agent && reachableFrom(agent, (id) => participantsOf(design, id));
    return {
      name: name || `Case ${index + 1}`,
      start: nameOf(design, startOf(design, testCase)),
      history: stateOf(log).main.entries.flatMap((entry) => itemsOf(entry, target)),
      text,
      variables,
      standIns: standInsOf(design, testCase),
      deny: [...new Set([...deny, ...namesOf(design, deny), ...targets])],
      expect: {
        agent: speakers ? namesOf(design, [...speakers]) : undefined,
        path: path?.length ? namesOf(design, path) : undefined,
        firstCall: typeof firstCall === 'string' ? callOf(firstCall) : firstCall,
        calls: calls?.map(callOf),
        neverCalls: neverCalls?.map(callOf),
        contains,
      },
    };
  });
}

/** By the name that a case knows a transfer by: where it leads. */
function transfersOf(design: Design): Map<string, { to: string; single?: string }[]> {
  const { agents, everyone } = planOf(design);
  const transfers = new Map<string, { to: string; single?: string }[]>();
  // Where all may reach all, two senders between them name every target.
  for (const { agent, single } of everyone ? agents.slice(0, 2) : agents) {
    for (const edge of handoffsFrom(design, agent.id)) {
      const name = transferName(design, edge) ?? '';
      const known = transfers.get(name) ?? [];
      known.push({ to: nameOf(design, edge.to), single });
      transfers.set(name, known);
    }
  }
  return transfers;
}

/** A live tool is always stood in for. Without a result, a call to it fails the case (T1). */
function standInsOf({ tools }: Design, { toolResults = {} }: TestCase): object {
  const entries = tools.flatMap((tool) => {
    if (!Object.hasOwn(toolResults, tool.name)) return isLive(tool) ? [[tool.name, {}]] : [];
    return [[tool.name, { result: asText(toolResults[tool.name] ?? ''), sets: tool.set }]];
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
