import { APIError } from 'openai/core/error';
import { Stream } from 'openai/core/streaming';
import { isJsonObject } from '../../json';
import type { Endpoint } from '../endpoint';
import type { CallOptions } from '../model';
import type { Failure } from '../reply';
import { ProviderError, type Accumulator, type Received, type WireFormat } from '../wire';
import { explainFailedFetch } from './failedFetch';
import { failureOf } from './failures';
import { IdleTimer } from './idleTimer';
import { readWhole, send, type Transport } from './send';

/** Long, because a model may think, or a local one read its prompt, for minutes in silence. */
const IDLE_MS = 5 * 60_000;

export interface Line extends Transport {
  endpoint: Endpoint;
  format: WireFormat;
}

export type Exchanged = Received & { failure?: Failure };

/** One request and whatever came of it. Never rejects. */
export async function exchange(
  line: Line,
  body: object,
  { signal, onDelta }: CallOptions,
): Promise<Exchanged> {
  const { endpoint, format } = line;
  const accumulator = format.accumulator(onDelta);
  const controller = new AbortController();
  const abort = (): void => controller.abort();
  signal.addEventListener('abort', abort);
  const idle = new IdleTimer(IDLE_MS, abort);

  let unfinished: Failure['kind'] = 'network';
  let reported: Failure | undefined;
  try {
    const sending = { path: format.path, body, signal: controller.signal };
    const response = await send(endpoint, sending, line);
    unfinished = 'cut';
    if (!(await read(response, accumulator, controller, idle))) unfinished = 'notAnApi';
  } catch (thrown) {
    // Anything else is a failed fetch, a reset socket or half an event, which `unfinished` names.
    const error = thrown instanceof APIError ? new ProviderError(thrown.error) : thrown;
    if (error instanceof ProviderError) reported = failureOf(error, endpoint);
    else if (unfinished === 'network' && !idle.expired)
      reported = await explainFailedFetch(endpoint, signal, line);
  }
  idle.stop();
  signal.removeEventListener('abort', abort);

  const received = accumulator.end();
  if (reported) return { ...received, failure: reported };
  if (received.finish) return received;
  return { ...received, failure: { kind: idle.expired ? 'stalled' : unfinished, detail: '' } };
}

/** False if what answered is no model API. */
async function read(
  response: Response,
  accumulator: Accumulator,
  controller: AbortController,
  idle: IdleTimer,
): Promise<boolean> {
  const type = response.headers.get('content-type') ?? '';
  if (!response.ok || /json|html/.test(type)) {
    const body = await readWhole(response);
    if (!isJsonObject(body)) return false;
    if (body.error) throw new ProviderError(body);
    return accumulator.addWhole(body);
  }
  let isStream = type.includes('event-stream');
  for await (const event of Stream.fromSSEResponse(idle.watch(response), controller)) {
    isStream = true;
    accumulator.add(event);
  }
  return isStream;
}
