import { once } from 'node:events';
import { createServer, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';

export interface LocalServer {
  origin: string;
  close(): Promise<void>;
}

const origins = new Set<string>();

/** Browser tests may reach the servers that were started here, and nothing else. */
export function isOwnServer(url: URL): boolean {
  return origins.has(url.origin);
}

export async function serve(listener: RequestListener): Promise<LocalServer> {
  const server = createServer(listener).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  origins.add(origin);
  return {
    origin,
    async close() {
      origins.delete(origin);
      server.closeAllConnections();
      await new Promise((resolve) => server.close(resolve));
    },
  };
}
