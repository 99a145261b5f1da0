import type { Design } from '../design/schema';
import type { EventOf, Log, LogEvent } from '../log/events';
import { demoModel } from '../model/demo/demoModel';
import type { World } from '../run/scope';
import { startRun, type RunHandle } from '../run/startRun';
import { quietWorld } from './quietWorld';

interface Options {
  approves?: boolean;
  script?: World['runners']['script'];
  /** The person's answer to an `ask` tool. */
  answer?: (run: RunHandle) => string;
}

/** A conversation with the offline demo. Each message gives what happened in its turn. */
export function demoChat(design: Design, options: Options = {}) {
  const { approves = true, answer = () => '', script } = options;
  const log: Log = { designs: {}, events: [] };
  return async (text: string) => {
    const world = quietWorld({
      modelFor: () => demoModel({ pauseMs: 0 }),
      approve: async () => approves,
    });
    if (script) world.runners.script = script;
    world.runners.ask = async () => ({ ok: true, content: answer(run) });
    const start = log.events.length;
    const run: RunHandle = startRun(log, { kind: 'message', text, design }, world);
    const end = await run.done;
    return { end, ...turnOf(log.events.slice(start)) };
  };
}

function turnOf(events: LogEvent[]) {
  const all = <Type extends LogEvent['type']>(type: Type) =>
    events.filter((event): event is EventOf<Type> => event.type === type);
  const asked = new Map(all('request').map((event) => [event.request, event]));
  const replies = all('reply')
    .filter(({ request }) => asked.get(request)?.purpose.kind === 'reply')
    .map((reply) => ({ ...reply, agent: asked.get(reply.request)!.agent }));
  const answers = replies.filter(({ calls }) => calls.length === 0);
  const calls = replies.flatMap((reply) => reply.calls);
  return {
    all,
    answers,
    speakers: answers.map(({ agent }) => agent),
    agent: answers.at(-1)?.agent,
    text: answers.at(-1)?.text,
    calls: calls.map(({ name }) => name),
    args: calls.map((call): unknown => JSON.parse(call.arguments)),
  };
}
