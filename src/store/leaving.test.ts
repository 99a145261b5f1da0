import { afterEach, expect, it, vi } from 'vitest';

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

it('holds a failure back only while the page may be leaving, and then lets it count', async () => {
  vi.useFakeTimers();
  const page = new EventTarget();
  vi.stubGlobal('addEventListener', page.addEventListener.bind(page));
  const { unlessLeaving } = await import('./leaving');
  const passed: string[] = [];
  const offer = (outcome: string) =>
    void unlessLeaving(Promise.resolve(outcome), () => outcome !== 'success').then(() =>
      passed.push(outcome),
    );

  offer('before');
  await vi.advanceTimersByTimeAsync(0);
  page.dispatchEvent(new Event('beforeunload'));
  await vi.advanceTimersByTimeAsync(20_000);
  offer('during');
  offer('success');
  await vi.advanceTimersByTimeAsync(1000);
  expect(passed).toEqual(['before', 'success']);

  await vi.advanceTimersByTimeAsync(60_000);
  offer('after');
  await vi.advanceTimersByTimeAsync(0);
  expect(passed).toEqual(['before', 'success', 'during', 'after']);
});
