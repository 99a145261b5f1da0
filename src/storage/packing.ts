import { base64Url } from '../engine/base64Url';
import { readJson } from '../engine/input/readJson';
import { MAX_FILE_BYTES } from '../engine/limits';

export type PackingFault = 'cut' | 'garbled' | 'tooLarge';

type Unpacked = { ok: true; text: string } | { ok: false; fault: PackingFault };

/** Deflate shrinks by about 1,000 at most, so one slice cannot run far past the limit. */
const SLICE_BYTES = 2048;

/** Text as base64url of deflate-raw. Nothing if that is longer than `room`, or would not unpack. */
export async function pack(text: string, room: number): Promise<string | undefined> {
  const plain = new Blob([text]);
  if (plain.size > MAX_FILE_BYTES) return undefined;
  const deflated = plain.stream().pipeThrough(new CompressionStream('deflate-raw'));
  const bytes = new Uint8Array(await new Response(deflated).arrayBuffer());
  if ((bytes.length * 4) / 3 > room) return undefined;
  return base64Url(bytes);
}

export async function unpack(packed: string): Promise<Unpacked> {
  if (/[^\w-]/.test(packed)) return { ok: false, fault: 'garbled' };
  // A lone last character is less than a byte.
  const whole = packed.length % 4 === 1 ? packed.slice(0, -1) : packed;
  const binary = atob(whole.replaceAll('-', '+').replaceAll('_', '/'));
  const { text, fault } = await inflate(Uint8Array.from(binary, (char) => char.charCodeAt(0)));
  // Damage in the middle can also make the stream run out, but it seldom leaves sound JSON.
  if (fault) return { ok: false, fault: fault === 'cut' && !beginsJson(text) ? 'garbled' : fault };
  return { ok: true, text };
}

async function inflate(
  bytes: Uint8Array<ArrayBuffer>,
): Promise<{ text: string; fault?: PackingFault }> {
  const { readable, writable } = new DecompressionStream('deflate-raw');
  const [reader, writer] = [readable.getReader(), writable.getWriter()];
  let allAccepted = false;
  const feed = async (): Promise<void> => {
    for (let at = 0; at < bytes.length; at += SLICE_BYTES) {
      await writer.write(bytes.subarray(at, at + SLICE_BYTES));
    }
    allAccepted = true;
    await writer.close();
  };
  // The reader below hears of the same failure.
  feed().catch(() => {});

  const decoder = new TextDecoder('utf-8', { fatal: true });
  let text = '';
  let size = 0;
  try {
    for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
      size += chunk.value.length;
      if (size > MAX_FILE_BYTES) return { text: '', fault: 'tooLarge' };
      text += decoder.decode(chunk.value, { stream: true });
    }
    return { text };
  } catch {
    return { text, fault: allAccepted ? 'cut' : 'garbled' };
  } finally {
    reader.cancel().catch(() => {});
  }
}

/** Whether all that is wrong with the text is that it stops. */
function beginsJson(text: string): boolean {
  const lastWholeToken = Math.max(...Array.from('",:[{', (mark) => text.lastIndexOf(mark)));
  const read = readJson(text.slice(0, lastWholeToken + 1));
  if (read.ok || text === '') return true;
  return read.problems.some(
    (problem) => problem.code === 'syntax' && ['unclosed', 'string'].includes(problem.fault),
  );
}
