import assert from 'node:assert/strict';
import { instantResponse } from '../instantResponse';
import { cpuTime } from '../measure';
import type { Contender } from './contender';
import { WORKLOADS } from './workloads';

// One contender's process. For each workload that it is sent, it answers with one sample.

/** A sample is the mean of as many turns as take this long, so that it includes garbage collection. */
const SAMPLE_MS = 250;

const CONTENDERS = {
  baton: () => import('./contenders/baton'),
  agentsSdk: () => import('./contenders/agentsSdk'),
  langgraph: () => import('./contenders/langgraph'),
  floor: () => import('./contenders/floor'),
};

export type ContenderId = keyof typeof CONTENDERS;

globalThis.fetch = (input) => {
  throw new Error(`A contender tried to reach ${new Request(input).url}`);
};

function sampler(contender: Contender, workload: number): () => Promise<number> {
  const { script, leastTurns, scale } = WORKLOADS[workload]!;
  const { agents, history, replies, text } = script();
  const responses = replies.map(instantResponse);
  let calls = 0;
  let lastBody: unknown;
  const takeTurn = contender({
    agents,
    history,
    maxCalls: 1000,
    async fetch(_, init) {
      lastBody = init?.body;
      return responses[calls++]!();
    },
  });

  async function checkedTurn(): Promise<number> {
    calls = 0;
    const [ms, outcome] = await cpuTime(() => takeTurn('Where is my order?'));
    assert.deepEqual([outcome, calls], [{ text, agent: agents.at(-1)!.name }, replies.length]);
    return ms;
  }

  return async () => {
    let [ms, turns] = [0, 0];
    for (; ms < SAMPLE_MS || turns < leastTurns; turns++) ms += await checkedTurn();
    // Nobody may win by sending less: the system message, the history, the question and each transfer.
    assert.equal(
      JSON.parse(lastBody as string).messages.length,
      history.length + 2 * replies.length,
    );
    return (ms / turns) * scale;
  };
}

const samplers: (() => Promise<number>)[] = [];
const loading = CONTENDERS[process.argv[2] as ContenderId]();

async function answer(workload: number): Promise<void> {
  samplers[workload] ??= sampler((await loading).contender, workload);
  process.send!(await samplers[workload]());
}

process.on('message', (workload: number) => void answer(workload));
