import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { findGroup } from '../design/graph';
import { sensitiveToolsGained } from '../design/sensitive';
import { stateOf } from '../log/applyEvent';
import { checkLog } from '../log/checkLog';
import { closeLog } from '../log/closeLog';
import type { LogEvent } from '../log/events';
import { anyDice, anySketch, CALL_CAP, chatByDice } from '../testing/anyRun';
import type { ScriptedChat } from '../testing/scriptedChat';
import { requestFor } from './request';

interface Played {
  chat: ScriptedChat;
  sent: string[];
  returned: string[];
}

/** Three turns, with a retry after each failure. `ScriptedChat` checks every request and the log. */
function forAnyConversation(check: (played: Played) => void | Promise<void>) {
  return fc.assert(
    fc.asyncProperty(anySketch, anyDice, async (sketch, dice) => {
      const { chat, sent, write } = chatByDice(sketch, dice);
      const returned: string[] = [];
      const collect = () => returned.push(...chat.run.queued().map(({ text }) => text));
      for (let turn = 0; turn < 3; turn++) {
        const why = await chat.send(write());
        collect();
        if (why !== 'failed') continue;
        await chat.retry();
        collect();
      }
      await check({ chat, sent, returned });
    }),
    { numRuns: Number(process.env.BATON_RUNS ?? 150) },
  );
}

const isMain = (event: LogEvent) => event.thread === undefined;

describe(
  'for any design, model behaviour, steering, approval and moment of Stop',
  { timeout: 120_000 },
  () => {
    it('every request is valid, and a run ends within its limits', () =>
      forAnyConversation(({ chat }) => {
        let calls = 0;
        let turns = 0;
        let discussions = 0;
        const holderCalls = new Set<number>();
        for (const event of chat.log.events) {
          if (event.type === 'user' || (event.type === 'end' && isMain(event))) calls = 0;
          if (event.type === 'user') turns = 0;
          if (event.type === 'user' && !event.steering) discussions = 0;
          if (isMain(event) && event.type === 'discussion') discussions++;
          if (isMain(event) && event.type === 'discussionEnd') discussions--;
          // The check of a new message counts towards that message.
          if (event.type === 'request' && event.purpose.kind !== 'guardrail') calls++;
          if (
            event.type === 'request' &&
            isMain(event) &&
            event.purpose.kind === 'reply' &&
            discussions === 0
          )
            holderCalls.add(event.request);
          if (event.type === 'reply' && holderCalls.has(event.request) && event.finish !== 'failed')
            turns++;
          if (event.type === 'speaker')
            expect(event.round).toBeLessThanOrEqual(findGroup(chat.design, event.group)!.maxRounds);
          expect(calls).toBeLessThanOrEqual(CALL_CAP);
          expect(turns).toBeLessThanOrEqual(chat.design.maxTurns);
        }
      }));

    it('a message joins, is blocked or comes back, exactly once', () =>
      forAnyConversation(({ chat, sent, returned }) => {
        const logged = [
          ...chat.events('user'),
          ...chat.events('blocked').filter(({ on }) => on === 'input'),
        ];
        expect([...logged.map(({ text }) => text), ...returned].toSorted()).toEqual(
          sent.toSorted(),
        );
      }));

    it('blocked text reaches no agent', () =>
      forAnyConversation(({ chat }) => {
        const seen = JSON.stringify(
          chat.requests.filter(({ instructions }) => !instructions.includes('Anything.')),
        );
        for (const { text } of chat.events('blocked')) expect(seen).not.toContain(text);
      }));

    it('nobody gains a sensitive tool unapproved', () =>
      forAnyConversation(({ chat }) => {
        const granted = new Set<string>();
        for (const event of chat.log.events) {
          if (event.type === 'approval' && event.granted && event.subject.kind === 'handoff') {
            granted.add([event.thread, event.subject.from, event.subject.to].join());
          }
          if (
            event.type !== 'handoff' ||
            sensitiveToolsGained(chat.design, event.from, event.to).length === 0
          )
            continue;
          expect(granted.delete([event.thread, event.from, event.to].join())).toBe(true);
        }
      }));

    it('each request can be built again from the log alone', () =>
      forAnyConversation(({ chat }) => {
        const log = structuredClone(chat.log);
        const rebuilt = log.events.flatMap((event, index) =>
          event.type === 'request' ? JSON.stringify(requestFor(stateOf(log, index), event)) : [],
        );
        const made = chat.requests.map(({ agent: _agent, toolNames: _names, ...request }) =>
          JSON.stringify(request),
        );
        expect(new Set(rebuilt)).toEqual(new Set(made));
      }));

    it('a log cut at any event can be closed and continued', () =>
      forAnyConversation(async ({ chat, sent }) => {
        chat.log.events.length = Math.floor((chat.log.events.length * ((sent.length % 7) + 1)) / 8);
        closeLog(chat.log);
        expect(checkLog(chat.log)).toBeUndefined();
        await chat.send();
      }));
  },
);
