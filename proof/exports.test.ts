import { text } from 'node:stream/consumers';
import { afterAll, describe, test } from 'vitest';
import { serveMcp } from '../e2e/support/mcpServer';
import { serve } from '../e2e/support/serve';
import { exportCode } from '../src/engine/code/export/exportCode';
import { runInBaton } from './batonRun';
import { comparable } from './comparable';
import { startMock } from './mockServer';
import { CODE_TARGETS, runProgram, SECRET, writeFiles } from './programs';
import { scenarios } from './scenarios/all';

const mcp = await serveMcp();
const echo = await serve((request, response) => {
  const { method, url, headers } = request;
  void text(request).then((body) => {
    const isKnown = headers.authorization === `Bearer ${SECRET}`;
    response.end(JSON.stringify([method, url, isKnown, JSON.parse(body || 'null')]));
  });
});
afterAll(() => Promise.all([mcp.close(), echo.close()]));

const all = Object.entries(scenarios({ http: echo.origin, mcp: mcp.url }));

describe.for(CODE_TARGETS)('%s', (target) => {
  test.for(all)(
    '%s runs as it does in Baton',
    async ([name, scenario], { expect, onTestFinished }) => {
      const [own, server] = [await startMock(), await startMock()];
      onTestFinished(own.close);
      onTestFinished(server.close);
      // Python cannot run a design's scripts, so there it must equal a run in which they all fail.
      const baton = await runInBaton(scenario, own.mock, target === 'agents-typescript');
      expect(own.mock.refusals).toEqual([]);
      if (name !== 'scripts') expect(baton.replies).toEqual(scenario.replies ?? baton.replies);

      const { code, fileName } = exportCode(scenario.design, target);
      const folder = writeFiles(`${target} ${name}`, { [fileName]: code });
      server.mock.reply(...baton.replies);
      const input = baton.typed.map((line) => `${line}\n`).join('');
      const { failed, stdout, stderr } = await runProgram(target, [fileName], {
        folder,
        server,
        input,
      });

      expect(failed && stderr).toBe(false);
      expect(server.mock.refusals).toEqual([]);
      expect(server.mock.requests.map(comparable)).toEqual(own.mock.requests.map(comparable));
      // A line in square brackets is a guardrail's message.
      expect(stdout.replace(/^\[.*\]\n/gm, '')).toBe(
        baton.shown.map((line) => `${line}\n`).join(''),
      );
    },
  );
});
