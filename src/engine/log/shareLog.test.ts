import fc from 'fast-check';
import { expect, test } from 'vitest';
import type { Design } from '../design/schema';
import { writeDesign } from '../design/writeDesign';
import { httpModel } from '../model/httpModel';
import { startRun } from '../run/startRun';
import { anyDesign, designFrom } from '../testing/designs';
import { failed } from '../tools/outcome';
import { contentsOf } from './contents';
import type { Log } from './events';
import { readLog } from './readLog';
import { replayStops } from './replayStops';
import { shareLog, writeLog } from './shareLog';

const KEY = 'sk-test-4f9a1c7e2b';
const HOST = 'gateway.corp.example';
const SIGNATURE = 'opaque-signature';

interface Body {
  messages: { content?: string }[];
  tools?: { function: { name: string } }[];
}

function stream(delta: object): Response {
  const chunk = JSON.stringify({ choices: [{ index: 0, delta, finish_reason: 'stop' }] });
  const headers = { 'content-type': 'text/event-stream' };
  return new Response(`data: ${chunk}\n\ndata: [DONE]\n\n`, { headers });
}

/** A provider that repeats all it was sent: the key, its own address and the messages. */
function complaint(status: number, { messages }: Body): Response {
  const message = `${KEY} may not send ${JSON.stringify(messages)} to https://${HOST}/v1`;
  return Response.json({ error: { message } }, { status });
}

const ANSWERS = {
  text: () => stream({ content: 'ALLOW' }),
  call({ tools }: Body) {
    const call = {
      id: 'call',
      function: { name: tools?.at(-1)?.function.name ?? 'none', arguments: '{}' },
      extra_content: { google: { thought_signature: SIGNATURE } },
    };
    return stream({ tool_calls: [{ index: 0, ...call }] });
  },
  refuse: (body: Body) => complaint(401, body),
  throttle: (body: Body) => complaint(429, body),
  vanish(): Response {
    throw new TypeError(`No route to ${HOST}`);
  },
};

type Answer = keyof typeof ANSWERS;

async function converse(design: Design, answers: Answer[], ...messages: string[]): Promise<Log> {
  let requests = 0;
  const fetch = async (_url: unknown, init?: RequestInit) =>
    ANSWERS[answers[requests++] ?? 'text'](JSON.parse(init?.body as string));
  const model = httpModel(
    {
      name: 'Work',
      provider: 'custom',
      api: 'chat',
      baseUrl: `https://${HOST}/v1`,
      key: KEY,
      model: 'm',
    },
    { fetch },
  );
  const offline = async () => failed('No runner.');
  const log: Log = { designs: {}, events: [] };
  for (const text of messages) {
    await startRun(
      log,
      { kind: 'message', text, design },
      {
        modelFor: () => model,
        runners: { script: offline, ask: offline, http: offline, mcp: offline },
        approve: async () => true,
        callCap: 8,
        now: () => 0,
        sleep: async () => {},
        random: () => 0,
      },
    ).done;
  }
  return log;
}

const throughJson = (value: unknown): unknown => JSON.parse(JSON.stringify(value));

const desk = designFrom({ agents: [{ id: 'a' }, { id: 'b' }], handoffs: [{ from: 'a', to: 'b' }] });

test('any conversation can be read back, and holds no key or provider address', async () => {
  const anyAnswers = fc.array(fc.constantFrom(...(Object.keys(ANSWERS) as Answer[])), {
    minLength: 3,
  });
  await fc.assert(
    fc.asyncProperty(anyDesign, anyAnswers, async (design, answers) => {
      const log = await converse(design, answers, 'Hello', 'Again');
      const shared = shareLog(log);
      expect(readLog(throughJson(writeLog(log)))).toEqual({ ok: true, value: log });
      expect(readLog(throughJson(shared)).ok).toBe(true);
      const everything = JSON.stringify([writeDesign(design), writeLog(log), shared]);
      for (const secret of [KEY, HOST]) expect(everything).not.toContain(secret);
    }),
    { numRuns: 60 },
  );
});

test('a provider’s opaque data is kept in a backup and left out of a link', async () => {
  const log = await converse(desk, ['call'], 'Hello');
  expect(JSON.stringify(writeLog(log))).toContain(SIGNATURE);
  expect(JSON.stringify(shareLog(log))).not.toContain(SIGNATURE);
});

test('blocked text is left out, also where the check’s errors quote it', async () => {
  const guarded = designFrom({
    agents: [{ id: 'a' }],
    guardrails: [{ kind: 'model', prompt: 'Strict.' }],
  });
  const log = await converse(guarded, ['throttle', 'refuse'], 'hunter2');
  const quoting = log.events.filter((event) => JSON.stringify(event).includes('hunter2'));
  expect(new Set(quoting.map(({ type }) => type))).toEqual(
    new Set(['request', 'retry', 'reply', 'blocked']),
  );
  expect(JSON.stringify(shareLog(log))).not.toContain('hunter2');
});

test('a history that no run could have logged is refused at its first misfit', async () => {
  const file = shareLog(await converse(desk, ['call'], 'Hello'));
  const result = file.events.findIndex(({ type }) => type === 'result');
  expect(readLog({ ...file, events: file.events.toSpliced(result, 1) })).toEqual({
    ok: false,
    problems: [{ code: 'invalid', path: ['events', result] }],
  });
});

test('the sender is told what goes out, and the reader can step through it', async () => {
  const log = await converse(desk, ['call'], 'Hello');
  expect(Object.fromEntries(contentsOf(log, desk))).toEqual({ messages: 2, results: 1, models: 2 });
  expect(contentsOf(log, { ...desk, name: 'Edited' })).toContainEqual(['designs', 1]);
  const shown = replayStops(log.events).map((count) => log.events[count - 1]?.type);
  expect(shown).toEqual([undefined, 'user', 'handoff', 'end']);
});
