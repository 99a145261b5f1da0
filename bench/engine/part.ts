import { fork, type ChildProcess } from 'node:child_process';
import { interleaved } from '../measure';
import { figure, ratio, verdict, type Part, type Row } from '../report';
import type { ContenderId } from './worker';
import { WORKLOADS } from './workloads';

const IDS: ContenderId[] = ['baton', 'agentsSdk', 'langgraph', 'floor'];

/** All of a contender's environment, so that no key or tracing setting of this machine reaches it. */
const ENVIRONMENT = {
  NODE_ENV: 'production',
  NODE_NO_WARNINGS: '1',
  OPENAI_AGENTS_DISABLE_TRACING: '1',
  LANGSMITH_TRACING: 'false',
};

function sample(worker: ChildProcess, workload: number): Promise<number> {
  return new Promise((resolve, reject) => {
    const fail = (): void => reject(new Error(`${worker.spawnargs.at(-1)} failed.`));
    worker.once('exit', fail).once('message', (value: number) => {
      worker.off('exit', fail);
      resolve(value);
    });
    worker.send(workload);
  });
}

async function measure(): Promise<Row[]> {
  const workers = IDS.map((id) =>
    fork(new URL('worker.js', import.meta.url), [id], { env: ENVIRONMENT }),
  );
  try {
    const rows: Row[] = [];
    for (const [workload, { label, target }] of WORKLOADS.entries()) {
      const samplers = workers.map((worker) => () => sample(worker, workload));
      const medians = await interleaved(samplers, { warmUps: 7, rounds: 5 });
      const [baton = 0, ...peers] = medians.slice(0, -1);
      const lead = Math.min(...peers) / baton;
      rows.push([
        label,
        ...medians.map(figure),
        ratio(lead),
        verdict(`${target}×`, lead >= target),
      ]);
    }
    return rows;
  } finally {
    for (const worker of workers) worker.kill();
  }
}

export const engine: Part = {
  table: {
    title: 'Engine',
    columns: [
      'Workload',
      'Baton',
      '@openai/agents',
      'LangGraph Swarm',
      'Floor',
      'Faster peer ÷ Baton',
      'Target',
    ],
  },
  measure,
};
