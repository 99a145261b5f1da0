import type { IncomingMessage, ServerResponse } from 'node:http';
import { json } from 'node:stream/consumers';
import { complaintAbout, type WireBody } from '../../src/engine/testing/strictRules';
import { serve, type LocalServer } from '../support/serve';
import { chatEvents } from './chatStream';
import { Hold, turnOf, type HttpReply, type Recorded, type Reply, type Script } from './script';

const CORS = {
  'access-control-allow-origin': '*',
  // As strict as the strictest provider: any other header fails the preflight.
  'access-control-allow-headers': 'authorization, content-type',
  'access-control-expose-headers': 'retry-after',
};

/** A model provider on a real socket, which refuses whatever real ones refuse. */
export class MockProvider {
  readonly key = 'sk-mock-0123456789abcdef';
  readonly model = 'mock-1';
  /** Every request for a reply, refused or not. */
  readonly requests: Recorded[] = [];
  /** What was wrong with each refused request. */
  readonly refusals: string[] = [];
  #queue: (Reply | Script)[] = [];
  #script: Script | undefined;
  #server: LocalServer | undefined;

  async start(): Promise<this> {
    this.#server = await serve((request, response) => {
      this.#answer(request, response).catch((error: unknown) => {
        if (!request.readableAborted) this.refusals.push(`The script failed: ${String(error)}`);
        response.destroy();
      });
    });
    return this;
  }

  async close(): Promise<void> {
    await this.#server?.close();
  }

  get baseUrl(): string {
    return `${this.#server?.origin}/v1`;
  }

  /** Queues one reply for each of the next requests. */
  reply(...replies: (Reply | Script)[]): void {
    this.#queue.push(...replies);
  }

  /** Answers every request that the queue does not. */
  replyWith(script: Script): void {
    this.#script = script;
  }

  /** For a reply's `text`: `['Hel', hold, 'lo']`, then `await hold.reached` and `hold.release()`. */
  hold(): Hold {
    return new Hold();
  }

  async #answer(request: IncomingMessage, response: ServerResponse): Promise<void> {
    for (const [name, value] of Object.entries(CORS)) response.setHeader(name, value);
    if (request.method === 'OPTIONS') return void response.writeHead(204).end();
    if (request.url !== '/v1/chat/completions') {
      return sendHttp(response, { status: 404, error: 'No such path.' });
    }
    const recorded = record(request, response, (await json(request)) as WireBody);
    const number = this.requests.push(recorded);
    const reply = await this.#replyTo(recorded);
    if (typeof reply === 'object' && 'status' in reply) return sendHttp(response, reply);
    const streamed = typeof reply === 'string' ? { text: reply } : reply;
    if ('events' in streamed) return sendEvents(response, streamed.events, false);
    const turn = turnOf(streamed, number, (place) => `call_${place}`);
    return sendEvents(response, chatEvents(turn), turn.end === 'reset');
  }

  async #replyTo(request: Recorded): Promise<Reply> {
    const given = request.headers.authorization?.replace('Bearer ', '');
    if (given !== this.key) return { status: 401, error: `Incorrect API key provided: ${given}` };
    const complaint = complaintAbout(request.body);
    const next = complaint ? undefined : (this.#queue.shift() ?? this.#script);
    if (next !== undefined) return typeof next === 'function' ? next(request) : next;
    const error = complaint ?? `No reply is scripted for request ${this.requests.length}.`;
    this.refusals.push(error);
    return { status: 400, error };
  }
}

function record(request: IncomingMessage, response: ServerResponse, body: WireBody): Recorded {
  const recorded: Recorded = {
    path: request.url ?? '',
    headers: request.headers,
    body,
    raw: body,
    system: body.messages.find(({ role }) => role === 'system')?.content ?? '',
    messages: body.messages.filter(({ role }) => role !== 'system'),
    last: body.messages.at(-1) ?? { role: 'none' },
    tools: body.tools?.map((tool) => tool.function.name) ?? [],
    aborted: false,
  };
  response.on('close', () => (recorded.aborted = !response.writableEnded));
  return recorded;
}

function sendHttp(response: ServerResponse, { status, error, body, headers }: HttpReply): void {
  response.writeHead(status, { 'content-type': 'application/json', ...headers });
  response.end(
    body ?? JSON.stringify({ error: typeof error === 'string' ? { message: error } : error }),
  );
}

async function sendEvents(
  response: ServerResponse,
  events: (object | string | Hold)[],
  reset: boolean,
): Promise<void> {
  response.writeHead(200, { 'content-type': 'text/event-stream' });
  for (const event of events) {
    if (event instanceof Hold) await event.wait();
    else response.write(`data: ${typeof event === 'string' ? event : JSON.stringify(event)}\n\n`);
  }
  if (reset) response.write(':\n\n', () => response.destroy());
  else response.end();
}
