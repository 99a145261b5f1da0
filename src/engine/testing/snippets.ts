import { importCode } from '../code/import/importCode';
import type { ImportResult, Report } from '../code/import/report';
import { drawnHandoffs } from '../design/graph';
import type { Design } from '../design/schema';

const HEADS = {
  agents: ['main.py', 'from agents import *'],
  swarm: ['main.py', 'from swarm import Agent, Swarm'],
  ts: ['main.ts', "import { Agent, run, tool, handoff } from '@openai/agents';"],
} as const;

/** The code starts on line 2. */
export function attempt(sdk: keyof typeof HEADS, ...lines: string[]): Promise<ImportResult> {
  const [path, head] = HEADS[sdk];
  return importCode([{ path, text: [head, ...lines].join('\n') }]);
}

interface Snippet {
  design: Design;
  report: Report;
  edges: string[];
  losses: string[];
  instructions?: string;
}

export async function read(...args: Parameters<typeof attempt>): Promise<Snippet> {
  const result = await attempt(...args);
  if (!result.ok) throw new Error(JSON.stringify(result.refusal));
  const { design, report } = result;
  const edges = drawnHandoffs(design).map(({ from, to }) => `${from}>${to}`);
  const losses = report.losses.map(({ code, line }) => `${code}:${line}`);
  return { design, report, edges, losses, instructions: design.agents[0]?.instructions };
}
