import type { ToolOfKind } from '../engine/design/schema';
import type { ToolSpec } from '../engine/model/model';
import { callHttp } from '../engine/tools/http';
import { failed, type Failed, type Outcome } from '../engine/tools/outcome';
import type { ToolRunners } from '../engine/tools/runners';
import { serverFor } from './consent';
import { unlessLeaving } from './leaving';
import { askPerson } from './prompts';
import { runInSandbox } from './sandbox';

const hasFailed = ({ ok }: { ok: boolean }): boolean => !ok;

export const toolRunners: ToolRunners = {
  // The sandbox is fetched at its first use.
  script: (job, signal) => unlessLeaving(runInSandbox(job, signal), hasFailed),

  async ask(tool, args, signal) {
    const content = await askPerson(
      'result',
      { tool: tool.name, description: tool.description, args },
      signal,
    );
    if (content === undefined) return failed('The user declined to answer.');
    return { ok: true, content };
  },

  async http(tool, args, signal) {
    const server = await serverFor(tool, tool.url, signal);
    if (!server.ok) return server;
    return unlessLeaving(callHttp(tool, args, server.value, signal), hasFailed);
  },

  async mcp(tool, args, signal) {
    const server = await serverFor(tool, tool.server, signal);
    if (!server.ok) return server;
    const called = withMcpClient(({ callMcp }) => callMcp(tool, args, server.value, signal));
    return unlessLeaving(called, hasFailed);
  },
};

/** What the tool's server offers. Asks for consent first, as a call does. */
export async function listMcpTools(
  tool: ToolOfKind<'mcp'>,
  signal: AbortSignal,
): Promise<Outcome<ToolSpec[]>> {
  const server = await serverFor(tool, tool.server, signal);
  if (!server.ok) return server;
  return withMcpClient(({ listTools }) => listTools(tool, server.value, signal));
}

function withMcpClient<Result>(
  work: (client: typeof import('../engine/tools/mcp')) => Promise<Result>,
): Promise<Result | Failed> {
  return import('../engine/tools/mcp').then(work, () =>
    failed('The MCP client could not be loaded.'),
  );
}
