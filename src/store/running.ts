import type { Json } from '../engine/json';
import type { QueuedMessage } from '../engine/run/inbox';
import type { World } from '../engine/run/scope';
import type { RunHandle, RunInput } from '../engine/run/startRun';
import { returnToDraft, returnUnsent, useComposer } from './composer';
import { setRun, showLatest, useConversation } from './conversation';
import { reportCrash } from './crash';
import { useDesign } from './design';
import { addDelta, clearStreams } from './streaming';
import { showPanel } from './view';

/** The id that the engine gives to the message that a run starts with. */
const OPENING_ID = 1;

/** Replaces parts of the world for one run. */
export type Adjust = (world: World) => Partial<World>;

interface Options {
  adjust?: Adjust;
  /** For a run that is stopped, or fails, while the engine loads. */
  ifNeverBegun?: () => void;
}

/** The run under way. It has no handle yet while the engine loads. */
interface Active extends Options {
  input: RunInput;
  handle?: RunHandle;
}

let active: Active | undefined;
let earlyMessages = 0;

/** Starts a turn or, during one, steers it. */
export function send(text: string, { keepHolder }: { keepHolder?: boolean } = {}): void {
  showPanel('chat');
  if (!active)
    return start({ kind: 'message', text, design: useDesign.getState().design, keepHolder });
  if (active.handle) {
    active.handle.steer(text);
    showQueue(active);
  } else {
    const early = { id: -++earlyMessages, text };
    useComposer.setState(({ steering }) => ({ steering: [...steering, early] }));
  }
}

export function retry(): void {
  if (!active) start({ kind: 'retry' });
}

export function withdraw({ id, text }: QueuedMessage): void {
  if (active?.handle?.withdraw(id) === false) return;
  useComposer.setState(({ steering }) => ({ steering: steering.filter((each) => each.id !== id) }));
  returnToDraft(text);
}

/** Between turns only: a run keeps its own state, which would not see the change. */
export function setVariable(name: string, value: Json): void {
  if (active) return;
  const { log } = useConversation.getState();
  log.events.push({
    type: 'variables',
    at: Date.now(),
    changes: { [name]: value },
    by: { kind: 'person' },
  });
  showLatest();
}

export function start(input: RunInput, options?: Options): void {
  const run: Active = { input, ...options };
  active = run;
  if (input.kind !== 'retry') useComposer.setState({ opening: input.text });
  showLatest();
  setRun(() => {
    run.handle?.stop();
    finish(run);
  });
  drive(run)
    .catch(reportCrash)
    .finally(() => finish(run));
}

async function drive(run: Active): Promise<void> {
  const { log } = useConversation.getState();
  const { startRun, pausingIn, announceEvent, forkModelAt, loadWorld } = await import('./runParts');
  const world = await loadWorld(run.input.kind === 'message' ? undefined : forkModelAt(log));
  if (run !== active) return;
  const handle = startRun(log, run.input, {
    ...world,
    ...run.adjust?.(world),
    pauseBefore: pausingIn(log),
    onDelta: addDelta,
    onEvent(event) {
      showQueue(run);
      showLatest();
      announceEvent(event);
      // At once, so that no message is ever offered to a run that has ended.
      if (event.type === 'end' && event.thread === undefined) finish(run);
    },
  });
  run.handle = handle;
  for (const { text } of useComposer.getState().steering) handle.steer(text);
  showQueue(run);
  await handle.done;
}

function showQueue({ input, handle }: Active): void {
  const queued = handle?.queued() ?? [];
  const opening = input.kind !== 'retry' ? queued.find(({ id }) => id === OPENING_ID) : undefined;
  const shown = useComposer.getState();
  if (queued.length === 0 && shown.steering.length === 0 && shown.opening === undefined) return;
  useComposer.setState({
    opening: opening?.text,
    steering: queued.filter((each) => each !== opening),
  });
}

function finish(run: Active): void {
  if (run !== active) return;
  active = undefined;
  if (!run.handle) run.ifNeverBegun?.();
  returnUnsent();
  clearStreams();
  setRun(undefined);
}
