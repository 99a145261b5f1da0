import { createHash } from 'node:crypto';
import { deflateRawSync, inflateRawSync } from 'node:zlib';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { writeDesign } from '../engine/design/writeDesign';
import { MAX_FILE_BYTES } from '../engine/limits';
import { anyDesign } from '../engine/testing/designs';
import { firstExample } from '../examples/first';
import { isDesignLink } from './address';
import { readLink, writeFragment } from './link';

const packed = (text: string) => deflateRawSync(text).toString('base64url');
const fragment = (await writeFragment(firstExample))!;

async function faultOf(link: string) {
  const { design } = await readLink(link);
  return design.ok ? undefined : design.fault;
}

test('any design survives a link unchanged', async () => {
  await fc.assert(
    fc.asyncProperty(anyDesign, async (design) => {
      const link = `https://example.com/baton/${await writeFragment(design)}`;
      expect(link).toMatch(/\/#d=[\w-]+$/);
      expect(await readLink(link)).toEqual({ design: { ok: true, value: design } });
    }),
    { numRuns: 50 },
  );
});

test('a link is the design file, deflated, in base64url', () => {
  const text = inflateRawSync(Buffer.from(fragment.slice('#d='.length), 'base64url')).toString();
  expect(text).toBe(JSON.stringify(writeDesign(firstExample)));
});

test('a link that is cut anywhere says so', async () => {
  for (let length = '#d='.length; length < fragment.length; length += 7) {
    expect(await faultOf(fragment.slice(0, length)), `cut at ${length}`).toBe('cut');
  }
  expect(await faultOf(`${fragment.slice(0, 200)}…`)).toBe('cut');
});

test.each([
  ['garbled', `${fragment.slice(0, 99)}*${fragment.slice(100)}`],
  ['garbled', `#d=${packed('not JSON')}`],
  ['garbled', `#d=${packed('not JSON, and cut as well: '.repeat(9)).slice(0, -4)}`],
  ['tooLarge', `#d=${packed(' '.repeat(MAX_FILE_BYTES + 1))}`],
  ['tooNew', `#d=${packed('{"baton":2}')}`],
  ['invalid', `#d=${packed('{"baton":1,"agents":[]}')}`],
])('a refused link says why: %s (%#)', async (fault, link) => {
  expect(await faultOf(link)).toBe(fault);
});

test('a link opens after mail has wrapped it, or a sentence has closed around it', async () => {
  const wrapped = `${fragment.slice(0, 72)}\r\n${fragment.slice(72, 99)}%20${fragment.slice(99)}`;
  for (const link of [wrapped, `${fragment}).`, `${fragment}==`, `${fragment}&utm=1`]) {
    expect((await readLink(link)).design).toEqual({ ok: true, value: firstExample });
  }
});

test.each([
  ['cut', packed('{"log":1,"designs":{},"events":[]}').slice(0, -6)],
  ['tooNew', packed('{"log":2}')],
  ['invalid', packed('{"log":1,"designs":{},"events":[{"type":"user"}]}')],
  ['invalid', packed('{"log":1,"designs":{},"events":[{"type":"design","at":1,"hash":"x"}]}')],
])('the design still opens when the conversation is %s', async (fault, log) => {
  expect(await readLink(`${fragment}&c=${log}`)).toMatchObject({
    design: { ok: true },
    conversation: { ok: false, fault },
  });
});

test('no link is made that could not be opened', async () => {
  const name = 'x'.repeat(MAX_FILE_BYTES);
  expect(await writeFragment({ ...firstExample, name })).toBeUndefined();
  const noise = createHash('shake256', { outputLength: 1_600_000 }).digest('base64');
  expect(await writeFragment({ ...firstExample, name: noise })).toBeUndefined();
});

test('tells a link from other text', () => {
  expect(['#d=a', ' https://example.com/#d=a', '#c=a&d=b'].filter(isDesignLink)).toHaveLength(3);
  expect(['', '#top', '#id=1', '{"url":"#d=a"}', 'see #d=a'].filter(isDesignLink)).toEqual([]);
});
