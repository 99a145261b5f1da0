import { runSuite } from '../evals/runSuite';
import type { Expectation, TestCase } from '../evals/testCase';
import type { World } from '../run/scope';
import { ScriptedChat, type Answer, type Script, type Sketch } from './scriptedChat';

export function said(content: string, expect: Expectation = {}): TestCase {
  return { messages: [{ role: 'user', content }], expect };
}

interface Options {
  repeats?: number;
  liveTools?: boolean;
  world?: Partial<World>;
}

/** Runs a sketch's cases on a scripted model. */
export async function benchRun(sketch: Sketch, replies: Answer[] | Script, options: Options = {}) {
  const { repeats = 1, liveTools = false, world } = options;
  const chat = new ScriptedChat(sketch, replies, world);
  const { signal } = new AbortController();
  return {
    chat,
    run: await runSuite(chat.design, chat.world, { repeats, liveTools, signal }).done,
  };
}
