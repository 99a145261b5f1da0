// First, because it tells zod not to compile code, which the Content-Security-Policy forbids.
import '../input/shapes';
import {
  Client,
  SdkHttpError,
  StreamableHTTPClientTransport,
  type CallToolResult,
} from '@modelcontextprotocol/client';
import type { ToolOfKind } from '../design/schema';
import type { JsonObject } from '../json';
import type { ToolSpec } from '../model/model';
import { BATON_VERSION } from '../version';
import type { Outcome } from './outcome';
import type { ToolOutput } from './runners';
import { withServer, type Line, type Server } from './server';

type McpTool = ToolOfKind<'mcp'>;

export async function callMcp(
  tool: McpTool,
  args: JsonObject,
  server: Server,
  stop: AbortSignal,
): Promise<ToolOutput> {
  const outcome = await withClient(tool, server, stop, async (client, { signal, redact }) => {
    const name = tool.tool || tool.name;
    const result = await client.callTool({ name, arguments: args }, { signal });
    if (result.isError) throw new Error(textOf(result));
    return redact(textOf(result));
  });
  return outcome.ok ? { ok: true, content: outcome.value } : outcome;
}

export function listTools(
  tool: McpTool,
  server: Server,
  stop: AbortSignal,
): Promise<Outcome<ToolSpec[]>> {
  return withClient(tool, server, stop, async (client, { signal, redact }) => {
    const { tools } = await client.listTools(undefined, { signal });
    const specs = tools.map(({ name, description = '', inputSchema }) => ({
      name,
      description,
      parameters: inputSchema,
    }));
    // A picked tool's text goes into the design, and so into links.
    return JSON.parse(JSON.stringify(specs), (_, value: unknown) =>
      typeof value === 'string' ? redact(value) : value,
    ) as ToolSpec[];
  });
}

/** Each call has a session of its own, so that calls side by side and Stop cannot disturb others. */
function withClient<Value>(
  tool: McpTool,
  server: Server,
  stop: AbortSignal,
  work: (client: Client, line: Line) => Promise<Value>,
): Promise<Outcome<Value>> {
  return withServer(server, stop, async (line) => {
    const client = new Client(
      { name: 'Baton', version: BATON_VERSION },
      { versionNegotiation: { mode: 'auto' } },
    );
    const transport = new StreamableHTTPClientTransport(new URL(tool.server), {
      fetch: line.fetch,
    });
    try {
      await client.connect(transport, { signal: line.signal });
      return await work(client, line);
    } catch (cause) {
      throw inPlainWords(cause, server);
    } finally {
      // The result stands even if the server does not let us end the session.
      await transport.terminateSession().catch(() => undefined);
      await client.close();
    }
  });
}

function inPlainWords(cause: unknown, { origin }: Server): unknown {
  if (!(cause instanceof Error)) return cause;
  const detail = cause.message.replace(/^(?:Version negotiation|Error POSTing)[^:]*: /, '');
  if (!(cause instanceof SdkHttpError)) return new Error(detail);
  return new Error(`${origin} answered with status ${cause.status}. ${detail}`.trim());
}

function textOf({ content, structuredContent }: CallToolResult): string {
  const parts = content.map((part) => {
    if (part.type === 'text') return part.text;
    if (part.type === 'resource_link') return part.uri;
    if (part.type === 'resource' && 'text' in part.resource) return part.resource.text;
    return `[${part.type} content, which is not text]`;
  });
  if (parts.length > 0) return parts.join('\n');
  return structuredContent === undefined ? 'No content.' : JSON.stringify(structuredContent);
}
