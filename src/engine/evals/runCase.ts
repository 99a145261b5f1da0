import type { Design } from '../design/schema';
import type { ApprovalSubject, Log, LogEvent } from '../log/events';
import { logFromMessages } from '../log/fromMessages';
import type { World } from '../run/scope';
import { startRun, type RunInput } from '../run/startRun';
import { namesOfChange } from './callNames';
import type { Attempt } from './results';
import type { Pricing } from './spending';
import { designFor, withoutLiveTools } from './standIns';
import { asksFirstCallOnly, startOf, type TestCase } from './testCase';
import { faultsOf, judge } from './verdict';

export interface CaseOptions {
  liveTools: boolean;
  signal: AbortSignal;
  priceOf?: Pricing;
}

/** Runs one turn from the case's history, on the chat's own loop (T1). Nothing if it was stopped. */
export async function runCase(
  whole: Design,
  testCase: TestCase,
  world: World,
  { liveTools, signal, priceOf }: CaseOptions,
): Promise<{ attempt: Attempt; events?: LogEvent[] } | undefined> {
  const design = designFor(whole, testCase);
  if (faultsOf(design, testCase).length > 0) return { attempt: judge(design, testCase, []) };
  const [log, input] = prepare(design, testCase, world.now());
  const historyLength = log.events.length;
  const isFirstReply = asksFirstCallOnly(testCase) ? firstReplyWatcher() : undefined;

  const handle = startRun(log, input, {
    ...world,
    runners: liveTools ? world.runners : withoutLiveTools(world.runners),
    approve: async (subject) => !isDenied(design, testCase, subject),
    onEvent(event) {
      if (isFirstReply?.(event)) handle.stop('firstCall');
    },
  });
  const stop = (): void => handle.stop();
  signal.addEventListener('abort', stop);
  await handle.done.finally(() => signal.removeEventListener('abort', stop));
  if (signal.aborted) return undefined;
  const { events } = log;
  return { attempt: judge(design, testCase, events.slice(historyLength), priceOf), events };
}

/** A case's conversation as a log of its own, which the chat may continue. */
export function logOfCase(design: Design, testCase: TestCase, events: LogEvent[]): Log {
  const hashes = events.flatMap((event) => (event.type === 'design' ? event.hash : []));
  const designs = hashes.map((hash) => [hash, designFor(design, testCase)] as const);
  return { designs: Object.fromEntries(designs), events: [...events] };
}

/** A last user message is sent as in the chat, so that it meets the input guardrails. */
function prepare(design: Design, testCase: TestCase, at: number): [Log, RunInput] {
  const { messages, variables } = testCase;
  const options = { start: startOf(design, testCase), variables, at };
  const last = messages.at(-1);
  const text = last?.role === 'user' ? last.content : undefined;
  if (!text?.trim()) return [logFromMessages(design, messages, options), { kind: 'retry' }];
  const history = logFromMessages(design, messages.slice(0, -1), options);
  return [history, { kind: 'message', text, design, keepHolder: true }];
}

/** Says when an agent's first reply has come and the turn would go on. */
function firstReplyWatcher(): (event: LogEvent) => boolean {
  let first: number | undefined;
  let inDiscussion = false;
  return (event) => {
    inDiscussion ||= event.type === 'discussion';
    if (event.type === 'request' && event.purpose.kind === 'reply') first ??= event.request;
    if (event.type !== 'reply' || event.request !== first) return false;
    // A plain answer ends the turn by itself.
    return event.calls.length > 0 || inDiscussion;
  };
}

function isDenied(design: Design, { deny = [] }: TestCase, subject: ApprovalSubject): boolean {
  if (subject.kind === 'tool') return deny.includes(subject.tool);
  return namesOfChange(design, subject.from, subject.to).some((name) => deny.includes(name));
}
