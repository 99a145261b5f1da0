import type { IncomingMessage, ServerResponse } from 'node:http';
import { json } from 'node:stream/consumers';
import { complaintAbout, type WireBody } from '../../src/engine/testing/strictRules';
import { serve, type LocalServer } from '../support/serve';
import { chatEvents } from './chatStream';
import { PROFILES, type Profile } from './profiles';
import {
  asChatBody,
  responsesComplaints,
  responsesEvents,
  type ResponsesBody,
} from './responsesApi';
import {
  Hold,
  turnOf,
  type HttpReply,
  type Recorded,
  type Reply,
  type Script,
  type Turn,
} from './script';

const PATHS = new Map([
  ['/v1/chat/completions', 'chat'],
  ['/v1/responses', 'responses'],
]);

let started = 0;

/** A model provider on a real socket, which refuses whatever real ones refuse. */
export class MockProvider {
  readonly #number = ++started;
  /** Empty for a server that needs none. */
  key = `sk-mock-${this.#number}-0123456789abcdef`;
  readonly model = 'mock-1';
  /** What it lists at `/models`. */
  models = [this.model];
  /** Whose strictness and stream it has, on top of the rules that all providers share. */
  profile: Profile = PROFILES.custom;
  /** Every request for a reply, refused or not. */
  readonly requests: Recorded[] = [];
  /** What was wrong with each refused request. */
  readonly refusals: string[] = [];
  /** Every reply that it has streamed. */
  readonly issued: Turn[] = [];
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
    const { api, header } = this.profile;
    // As strict as the strictest provider: any other header fails the preflight.
    const allowed = ['authorization', 'content-type', header].filter(Boolean).join(', ');
    response.setHeader('access-control-allow-origin', '*');
    response.setHeader('access-control-allow-headers', allowed);
    response.setHeader('access-control-expose-headers', 'retry-after');
    if (request.method === 'OPTIONS') return void response.writeHead(204).end();

    if (request.url === '/v1/models') {
      const body = JSON.stringify({ data: this.models.map((id) => ({ id })) });
      return sendHttp(response, this.#keyError(request.headers) ?? { status: 200, body });
    }
    const called = PATHS.get(request.url ?? '');
    if (!called || called !== (api ?? called)) {
      return sendHttp(response, { status: 404, error: 'No such path.' });
    }
    const isChat = called === 'chat';
    const raw = (await json(request)) as Recorded['raw'];
    const body = isChat ? (raw as WireBody) : asChatBody(raw as ResponsesBody);
    const recorded = record(request, response, raw, body);
    const number = this.requests.push(recorded);
    const reply = this.#keyError(request.headers) ?? (await this.#replyTo(recorded));
    if (typeof reply === 'object' && 'status' in reply) return sendHttp(response, reply);

    const streamed = typeof reply === 'string' ? { text: reply } : reply;
    if ('events' in streamed) return sendEvents(response, streamed.events, false);
    const usualId = (_: number, place: number) => `call_${this.#number}x${number}x${place}`;
    const turn = turnOf(streamed, number, this.profile.callId ?? usualId);
    this.issued.push(turn);
    const events = isChat ? chatEvents(turn, this.profile) : responsesEvents(turn);
    return sendEvents(response, events, turn.end === 'reset');
  }

  #keyError({ authorization = '' }: IncomingMessage['headers']): HttpReply | undefined {
    const given = authorization.replace('Bearer ', '');
    if (given === this.key) return undefined;
    return { status: 401, error: `Incorrect API key provided: ${given}` };
  }

  async #replyTo(request: Recorded): Promise<Reply> {
    const complaint = this.#complaintsAbout(request).find(Boolean);
    const next = complaint ? undefined : (this.#queue.shift() ?? this.#script);
    if (next !== undefined) return typeof next === 'function' ? next(request) : next;
    const error = complaint || `No reply is scripted for request ${this.requests.length}.`;
    this.refusals.push(error);
    return { status: 400, error };
  }

  #complaintsAbout({ body, raw, headers }: Recorded): (string | false | undefined)[] {
    const { header, rules = [] } = this.profile;
    return [
      complaintAbout(body),
      header && !headers[header] && `Browsers must send ${header}.`,
      ...(raw === body ? [] : responsesComplaints(raw as ResponsesBody, this.issued)),
      ...rules.map((rule) => rule(body, this.issued)),
    ];
  }
}

function record(
  request: IncomingMessage,
  response: ServerResponse,
  raw: Recorded['raw'],
  body: WireBody,
): Recorded {
  const recorded: Recorded = {
    path: request.url ?? '',
    headers: request.headers,
    body,
    raw,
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
