import { describe, expect, it, vi } from 'vitest';
import { closeLog } from '../log/closeLog';
import type { Failure } from '../model/reply';
import { agents, calls, never, ScriptedChat, type Sketch } from '../testing/scriptedChat';

const desk: Sketch = {
  agents: [{ id: 'a', tools: ['slow', 'quick'] }],
  tools: [
    { name: 'slow', kind: 'ask' },
    { name: 'quick', result: 'Quick.' },
  ],
};
const failing = (kind: Failure['kind'], more: Partial<Failure> = {}) => ({
  failure: { kind, detail: kind, ...more },
});

describe('steering (R16)', () => {
  it('joins in order after the whole batch, and can be withdrawn until then', async () => {
    const chat = new ScriptedChat(desk, [calls('slow', 'quick'), 'Done.']);
    chat.world.runners.ask = async () => {
      for (const text of ['One', 'Oops', 'Two']) chat.run.steer(text);
      expect(chat.run.withdraw(chat.run.queued()[1]!.id)).toBe(true);
      return { ok: true, content: 'Slow.' };
    };
    await chat.send();
    expect(chat.seen()).toEqual(['Hello', '', 'Slow.', 'Quick.', 'One', 'Two']);
  });

  it('gets one more request when it arrives during the last reply, and is refused afterwards', async () => {
    const chat: ScriptedChat = new ScriptedChat(desk, [
      () => {
        chat.run.steer('In Chinese');
        return 'Hello.';
      },
      '你好。',
    ]);
    await chat.send();
    expect(chat.seen()).toEqual(['Hello', 'Hello.', 'In Chinese']);
    expect(() => chat.run.steer('Late')).toThrow('ended');
  });
});

describe('Stop (R17)', () => {
  it('keeps the partial text, aborts the request and gives steering back', async () => {
    let signal: AbortSignal | undefined;
    const chat: ScriptedChat = new ScriptedChat(desk, [
      (_, options) => {
        signal = options.signal;
        options.onDelta({ kind: 'text', text: 'Half a' });
        chat.run.steer('Queued');
        chat.run.stop();
        return never();
      },
      'Yes.',
    ]);
    expect(await chat.send()).toBe('stopped');
    expect(signal?.aborted).toBe(true);
    expect(chat.run.queued()).toMatchObject([{ text: 'Queued' }]);
    await chat.send('Next');
    expect(chat.seen()).toEqual(['Hello', 'Half a', 'Next']);
  });

  it('cancels open calls, and ignores their late results', async () => {
    const chat = new ScriptedChat(desk, [calls('slow', 'quick'), 'Yes.']);
    chat.world.runners.ask = async () => {
      await new Promise((resolve) => setTimeout(resolve));
      chat.run.stop();
      return { ok: true, content: 'Late.' };
    };
    await chat.send();
    await chat.send('Next');
    expect(chat.seen()).toEqual([
      'Hello',
      '',
      expect.stringContaining('cancelled'),
      'Quick.',
      'Next',
    ]);
  });

  it('has a twin for a log that was cut off, which can then be retried', async () => {
    const chat = new ScriptedChat(desk, [calls('quick'), 'Lost.', 'Yes.']);
    await chat.send();
    chat.log.events.length = chat.log.events.findIndex(({ type }) => type === 'result');
    closeLog(chat.log);
    expect(chat.log.events.at(-1)).toMatchObject({ type: 'end', why: 'interrupted' });
    expect(await chat.retry()).toBe('answered');
    expect(chat.statuses).toEqual(['cancelled']);
  });
});

describe('failures (R18)', () => {
  it('retries throttling and server errors three times, with growing waits', async () => {
    const sleep = vi.fn(async (_ms: number) => {});
    const chat = new ScriptedChat(
      desk,
      [
        failing('server'),
        failing('throttled', { retryAfterMs: 7000 }),
        failing('server'),
        failing('server'),
      ],
      { sleep },
    );
    expect(await chat.send()).toBe('failed');
    expect(sleep.mock.calls.flat()).toEqual([1000, 7000, 4000]);
  });

  it.each([
    failing('key'),
    failing('billing'),
    failing('cut'),
    failing('throttled', { retryAfterMs: 61_000 }),
    { text: ' ' },
  ])('does not retry %j', async (reply) => {
    const chat = new ScriptedChat(desk, [reply]);
    expect(await chat.send()).toBe('failed');
  });

  it('leaves the retry to the person once output has shown', async () => {
    const chat = new ScriptedChat({ agents: agents('a') }, (_, { onDelta }) => {
      onDelta({ kind: 'text', text: 'Half' });
      return { text: 'Half', ...failing('server') };
    });
    await chat.send();
    expect(chat.requests).toHaveLength(1);
  });

  it('repeats only the failed request on Retry', async () => {
    const chat = new ScriptedChat({ ...desk, maxTurns: 3 }, [
      calls('quick'),
      { text: 'Half', ...failing('cut') },
      'Whole.',
    ]);
    await chat.send();
    expect(await chat.retry()).toBe('answered');
    expect(chat.requests[2]).toEqual(chat.requests[1]);
    expect(chat.statuses).toEqual(['ok']);
  });
});
