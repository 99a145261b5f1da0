import { expect } from 'vitest';
import type { DesignFile } from '../design/schema';
import { checkLog } from '../log/checkLog';
import type { EventOf, Log, LogEvent } from '../log/events';
import { chatBody } from '../model/chat/chatBody';
import type { CallOptions, Model, ModelRequest } from '../model/model';
import type { ModelReply } from '../model/reply';
import type { World } from '../run/scope';
import { startRun, type RunHandle, type RunInput } from '../run/startRun';
import { designFrom } from './designs';
import { quietWorld } from './quietWorld';
import { complaintAbout } from './strictRules';

export type Sketch = Omit<DesignFile, 'baton'>;
export type Asked = ModelRequest & { agent: string | undefined; toolNames: string[] };
export type Answer = string | Partial<ModelReply>;
export type Script = (asked: Asked, options: CallOptions) => Answer | Promise<Answer>;

/** Agents named by their ids in capitals, whose instructions say who they are. */
export const agents = (...ids: string[]) =>
  ids.map((id) => ({ id, name: id.toUpperCase(), instructions: `You are ${id}.` }));

/** `edges('a>b', 'b>a')` */
export const edges = (...pairs: string[]) =>
  pairs.map((pair) => ({ from: pair.split('>')[0]!, to: pair.split('>')[1]! }));

/** A reply of calls: names, or names with their arguments. */
export function calls(
  ...wanted: (string | [name: string, args: object | string])[]
): Partial<ModelReply> {
  return {
    calls: wanted.map((each) => {
      const [name, args] = typeof each === 'string' ? [each, {}] : each;
      return { id: '', name, arguments: typeof args === 'string' ? args : JSON.stringify(args) };
    }),
  };
}

export const never = () => new Promise<never>(() => {});

/** A conversation with a scripted model. Every request is held to the strict providers' rules. */
export class ScriptedChat {
  design;
  log: Log = { designs: {}, events: [] };
  requests: Asked[] = [];
  run!: RunHandle;
  world: World;
  #complaints: string[] = [];
  #script: Script;

  constructor(sketch: Sketch, replies: (Answer | Script)[] | Script, world: Partial<World> = {}) {
    this.design = designFrom(sketch);
    this.#script = Array.isArray(replies) ? inOrder(replies) : replies;
    this.world = quietWorld({ modelFor: (agent) => this.#model(agent?.id), ...world });
  }

  send(text = 'Hello') {
    return this.start({ kind: 'message', text, design: this.design });
  }

  retry() {
    return this.start({ kind: 'retry' });
  }

  async start(input: RunInput) {
    this.run = startRun(this.log, input, this.world);
    const why = await this.run.done;
    expect(this.#complaints).toEqual([]);
    expect(checkLog(this.log)).toBeUndefined();
    return why;
  }

  events<Type extends LogEvent['type']>(type: Type) {
    return this.log.events.filter((event): event is EventOf<Type> => event.type === type);
  }

  get askedAgents() {
    return this.requests.map(({ agent }) => agent);
  }

  get path() {
    return this.events('handoff').map(({ from, to }) => `${from}>${to}`);
  }

  get statuses() {
    return this.events('result').map(({ status }) => status);
  }

  get notices() {
    return this.events('notice').map(({ notice }) => notice);
  }

  /** The texts of a request's messages. */
  seen(place = -1) {
    return this.requests.at(place)!.messages.map(({ content }) => content);
  }

  #model(agent: string | undefined): Model {
    return {
      identity: { connection: 'Test', model: 'test', api: 'chat' },
      complete: async (request, options) => {
        const complaint = complaintAbout(chatBody(request, { model: 'test' }));
        if (complaint) this.#complaints.push(complaint);
        const asked = { ...request, agent, toolNames: request.tools.map(({ name }) => name) };
        this.requests.push(asked);
        const answer = await this.#script(asked, options);
        const given = typeof answer === 'string' ? { text: answer } : answer;
        return { text: '', calls: [], finish: given.failure ? 'failed' : 'complete', ...given };
      },
    };
  }
}

function inOrder(replies: (Answer | Script)[]): Script {
  let next = 0;
  return (asked, options) => {
    const reply = replies[next++];
    if (reply === undefined) throw new Error(`No reply is scripted for request ${next}.`);
    return typeof reply === 'function' ? reply(asked, options) : reply;
  };
}
