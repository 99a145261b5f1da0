import type { IncomingMessage, RequestListener } from 'node:http';
import { serve, type LocalServer } from './serve';

export interface ToolServer extends LocalServer {
  /** Every request but the CORS preflights. */
  requests: IncomingMessage[];
}

/** A server that a page may call. */
export async function serveTool(listener: RequestListener): Promise<ToolServer> {
  const requests: IncomingMessage[] = [];
  const server = await serve((request, response) => {
    const asked = request.headers['access-control-request-headers'];
    response.setHeader('Access-Control-Allow-Origin', '*');
    response.setHeader('Access-Control-Allow-Methods', '*');
    response.setHeader('Access-Control-Allow-Headers', asked ?? '*');
    response.setHeader('Access-Control-Expose-Headers', '*');
    if (request.method === 'OPTIONS') return void response.writeHead(204).end();
    requests.push(request);
    listener(request, response);
  });
  return { ...server, requests };
}
