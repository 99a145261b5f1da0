import type { MockProvider } from '../e2e/mock/provider';
import type { StreamedReply } from '../e2e/mock/script';
import { nameOf } from '../src/engine/design/graph';
import type { Design } from '../src/engine/design/schema';
import type { Log } from '../src/engine/log/events';
import { think } from '../src/engine/model/demo/think';
import { httpModel } from '../src/engine/model/httpModel';
import type { Model } from '../src/engine/model/model';
import { startRun } from '../src/engine/run/startRun';
import { callHttp } from '../src/engine/tools/http';
import { callMcp } from '../src/engine/tools/mcp';
import { failed } from '../src/engine/tools/outcome';
import { runInQuickJs } from '../src/engine/tools/quickJs';
import { quietWorld } from '../src/engine/testing/quietWorld';
import { SECRET } from './programs';

export interface Scenario {
  design: Design;
  messages: string[];
  /** What the model says, call by call. By default the offline demo decides. */
  replies?: StreamedReply[];
  /** The person's answers to approvals, in order. Yes by default. */
  approvals?: boolean[];
}

const ANSWER = 'Room 214, on 14 June.';

export function modelAt(mock: MockProvider, model = mock.model): Model {
  const { baseUrl, key } = mock;
  return httpModel({ name: '', provider: 'custom', api: 'chat', baseUrl, key, model });
}

/** Has Baton hold the conversation with the mock, and notes what was typed, replied and shown. */
export async function runInBaton(scenario: Scenario, mock: MockProvider, runsScripts: boolean) {
  const { design, messages, approvals = [] } = scenario;
  const typed: string[] = [];
  const replies: StreamedReply[] = [];
  const modelFor = (name?: string): Model => {
    const model = modelAt(mock, name);
    return {
      identity: model.identity,
      complete(request, options) {
        const { text, calls } = think(request);
        const thought = {
          text,
          calls: calls.map((call) => ({ name: call.name, args: call.arguments })),
        };
        const reply = scenario.replies
          ? (scenario.replies[replies.length] ?? { text: 'Extra.' })
          : thought;
        replies.push(reply);
        mock.reply(reply);
        return model.complete(request, options);
      },
    };
  };
  const serverOf = (address: string, auth?: string) => ({
    origin: new URL(address).origin,
    secret: auth && SECRET,
  });
  let asked = 0;
  const world = quietWorld({
    modelFor: (agent) => modelFor(agent?.model),
    runners: {
      script: runsScripts ? (call) => runInQuickJs(call) : async () => failed('Not ported.'),
      ask: async () => (typed.push(ANSWER), { ok: true, content: ANSWER }),
      http: (tool, args, signal) => callHttp(tool, args, serverOf(tool.url, tool.auth), signal),
      mcp: (tool, args, signal) => callMcp(tool, args, serverOf(tool.server, tool.auth), signal),
    },
    async approve() {
      const isGranted = approvals[asked++] ?? true;
      typed.push(isGranted ? 'y' : 'n');
      return isGranted;
    },
  });

  const log: Log = { designs: {}, events: [] };
  for (const text of messages) {
    typed.push(text);
    await startRun(log, { kind: 'message', text, design }, world).done;
  }
  return { typed, replies, shown: shownIn(design, log) };
}

/** Each reply to the person, behind its agent's name. */
function shownIn(design: Design, { events }: Log): string[] {
  const speakers = new Map<number, string>();
  return events.flatMap((event) => {
    if (event.type === 'request' && event.purpose.kind === 'reply' && event.thread === undefined)
      speakers.set(event.request, nameOf(design, event.agent));
    if (event.type !== 'reply' || !speakers.has(event.request) || !event.text.trim()) return [];
    return `${speakers.get(event.request)}: ${event.text}`;
  });
}
