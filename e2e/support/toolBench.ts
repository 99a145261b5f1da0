import type { ScriptedCall } from '../mock/script';
import { serveMcp } from './mcpServer';
import type { LocalServer } from './serve';
import { test as base, expect } from './test';
import { serveTool } from './toolServer';

type Calls = (string | ScriptedCall)[];

interface Bench {
  /** Opens a new design whose one agent has these tools. */
  open(tools: ({ name: string } & Record<string, unknown>)[], rest?: object): Promise<void>;
  /** Sends a message to which the model replies with these calls, and then with words. */
  call(...calls: Calls): Promise<void>;
  /** What the model got for those calls, once the run has ended. */
  results(): Promise<string[]>;
  keepSecret(name: string, origin: string, value: string): Promise<void>;
  serveTool: typeof serveTool;
  serveMcp: typeof serveMcp;
  /** The address of everything that the page and its workers have asked for. */
  loaded: string[];
}

/** For tests of tools: the real chat, with a mock model that calls what it is told to. */
export const test = base.extend<{ bench: Bench }>({
  bench: async ({ baton, page, context, provider }, provide) => {
    const servers: LocalServer[] = [];
    const closedLater = async <Server extends LocalServer>(starting: Promise<Server>) => {
      servers.push(await starting);
      return starting;
    };
    const loaded: string[] = [];
    context.on('request', (request) => loaded.push(request.url()));
    await page.reload();
    await provider.connect(page);
    let turns = 0;
    let designs = 0;

    await provide({
      loaded,
      serveTool: (listener) => closedLater(serveTool(listener)),
      serveMcp: () => closedLater(serveMcp()),
      open(tools, rest) {
        const agents = [{ id: 'clerk', tools: tools.map(({ name }) => name) }];
        return baton.importDesign({ name: `Bench ${++designs}`, agents, tools, ...rest });
      },
      async call(...calls) {
        const words = `Turn ${++turns} is done.`;
        provider.replyWith(({ last }) => (last.role === 'user' ? { calls } : words));
        await baton.send('Go');
      },
      async results() {
        await expect(baton.log).toContainText(`Turn ${turns} is done.`, { timeout: 20_000 });
        await baton.idle();
        const { messages } = provider.requests.at(-1)!;
        const start = messages.findLastIndex(({ role }) => role !== 'tool') + 1;
        return messages.slice(start).map(({ content }) => content ?? '');
      },
      keepSecret: (name, origin, value) =>
        page.evaluate(
          (secret) => {
            sessionStorage.setItem(`baton.secret.${secret.name}`, JSON.stringify(secret));
          },
          { name, origin, value, remember: false },
        ),
    });
    await Promise.all(servers.map((server) => server.close()));
  },
});

export { expect };

/** Matches a list of texts, each by a part of it. */
export function containing(...parts: string[]): unknown[] {
  return parts.map((part) => expect.stringContaining(part));
}
