import { toNodeHandler } from '@modelcontextprotocol/node';
import { createMcpHandler, McpServer } from '@modelcontextprotocol/server';
import * as z from 'zod';
import { serveTool, type ToolServer } from './toolServer';

/** A real MCP server with the tools `add`, `search`, `whoami` and `fail`. */
export async function serveMcp(): Promise<ToolServer & { url: string }> {
  const handle = toNodeHandler(createMcpHandler(({ requestInfo }) => mcpTools(requestInfo)));
  const server = await serveTool((request, response) => void handle(request, response));
  return { ...server, url: `${server.origin}/mcp` };
}

export function mcpTools(request?: Request): McpServer {
  const server = new McpServer({ name: 'test-tools', version: '1.0.0' });
  const saying = (text: string) => ({ content: [{ type: 'text' as const, text }] });
  server.registerTool(
    'add',
    { description: 'Adds two numbers.', inputSchema: z.object({ a: z.number(), b: z.number() }) },
    ({ a, b }) => saying(String(a + b)),
  );
  server.registerTool(
    'search',
    { description: 'Searches the handbook.', inputSchema: z.object({ query: z.string() }) },
    ({ query }) => saying(`The handbook has one page on ${query}.`),
  );
  server.registerTool('whoami', { description: 'Repeats the Authorization header.' }, () =>
    saying(`You sent: ${request?.headers.get('authorization') ?? 'nothing'}`),
  );
  server.registerTool('fail', { description: 'Always fails.' }, () => {
    throw new Error('The handbook is closed.');
  });
  return server;
}
