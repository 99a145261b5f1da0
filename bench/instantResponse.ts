import type { Events } from './replies';

/** Returns what makes a response of these events, one event a read, with no network and no wait. */
export function instantResponse(events: Events): () => Response {
  const reads = events.map((event) => new TextEncoder().encode(event));
  return () => {
    let next = 0;
    const body = new ReadableStream<Uint8Array>({
      pull: (stream) => (next < reads.length ? stream.enqueue(reads[next++]!) : stream.close()),
    });
    return new Response(body, { headers: { 'content-type': 'text/event-stream' } });
  };
}
