import assert from 'node:assert/strict';
import { exportCode, TARGETS } from '../src/engine/code/export/exportCode';
import { importCode } from '../src/engine/code/import/importCode';
import { requestAt } from '../src/engine/debug/requestAt';
import { runChecks } from '../src/engine/design/checks/runChecks';
import { boxesOf, layOut } from '../src/engine/design/layout';
import { linksOf } from '../src/engine/design/links';
import { routeLinks } from '../src/engine/design/routes';
import { writeDesign } from '../src/engine/design/writeDesign';
import { runSuite } from '../src/engine/evals/runSuite';
import { summaryOf } from '../src/engine/evals/statistics';
import { readDesigns } from '../src/storage/bundle';
import { readLink, writeFragment } from '../src/storage/link';
import { readFile } from '../src/storage/readFile';
import { gridDesign, pairDesign, pairLog, pythonSource } from './designs';
import { instantResponse } from './instantResponse';
import { cpuTime, interleaved } from './measure';
import { answer, transfer } from './replies';
import { count, figure, ratio, type Part, type Row, type Table } from './report';
import { worldOn } from './world';

export const FEATURES: Table = {
  title: 'Other features',
  columns: ['Feature', 'Usual size', 'Time', 'At ten times the size', 'Growth'],
};

export function growthRow(
  label: string,
  size: number,
  unit: string,
  [usual, tenfold]: number[],
): Row {
  return [
    label,
    `${count(size)} ${unit}`,
    `${figure(usual!)} ms`,
    `${figure(tenfold!)} ms`,
    ratio(tenfold! / usual!),
  ];
}

/** Makes a fresh input, since the engine remembers results, and returns the work with its check. */
type Prepare = (size: number) => () => unknown;

const LIST: [label: string, size: number, unit: string, prepare: Prepare][] = [
  [
    'Laying out and routing edges',
    200,
    'agents',
    (size) => {
      const design = gridDesign(size);
      return () => {
        const routes = routeLinks(linksOf(design), boxesOf(design, layOut(design)));
        assert.equal(routes.size, 2 * size);
      };
    },
  ],
  [
    'Checks',
    200,
    'agents',
    (size) => {
      const design = gridDesign(size);
      design.agents.at(-1)!.instructions += '{{missing}}';
      return () => assert(runChecks(design).some(({ path }) => path[1] === size - 1));
    },
  ],
  [
    'Writing and reading a file',
    200,
    'agents',
    (size) => {
      const design = gridDesign(size);
      return async () => {
        const read = readDesigns(await readFile(new Blob([JSON.stringify(writeDesign(design))])));
        assert.equal(read.ok && read.value.arrivals[0]?.design.agents.length, size);
      };
    },
  ],
  [
    'Writing and reading a link',
    200,
    'agents',
    (size) => {
      const design = gridDesign(size);
      return async () => {
        const link = await readLink((await writeFragment(design))!);
        assert.equal(link.design.ok && link.design.value.agents.length, size);
      };
    },
  ],
  [
    'The same with a conversation',
    1000,
    'events',
    (size) => {
      const log = pairLog(size);
      return async () => {
        const { conversation } = await readLink((await writeFragment(pairDesign(), log))!);
        assert.equal(conversation?.ok && conversation.value.events.length, log.events.length);
      };
    },
  ],
  [
    'Rebuilding the last request',
    1000,
    'events',
    (size) => {
      const log = pairLog(size);
      const index = log.events.findLastIndex(({ type }) => type === 'request');
      return () => assert.equal(requestAt(log, index).messages.length, size / 2 - 1);
    },
  ],
  [
    'Exporting code, all five targets',
    200,
    'agents',
    (size) => {
      const design = gridDesign(size);
      return () => {
        for (const target of TARGETS)
          assert(exportCode(design, target).code.includes(`Agent ${size - 1}`));
      };
    },
  ],
  [
    'Importing Python code',
    200,
    'agents',
    (size) => {
      const text = pythonSource(size);
      return async () => {
        const imported = await importCode([{ path: 'main.py', text }]);
        assert.deepEqual(
          imported.ok && [imported.design.agents.length, imported.design.handoffs.length],
          [size, 2 * size],
        );
      };
    },
  ],
  [
    'A test run',
    100,
    'cases',
    (size) => {
      const design = pairDesign(size);
      const [handOver, finish] = [transfer('back'), answer(['Done.'])].map(instantResponse);
      const world = worldOn(async (_, init) =>
        (init!.body as string).includes('"tool_calls"') ? finish!() : handOver!(),
      );
      const options = { repeats: 1, liveTools: false, signal: new AbortController().signal };
      return async () =>
        assert.equal(summaryOf(await runSuite(design, world, options).done).cases.passed, size);
    },
  ],
];

export const features: Part = {
  table: FEATURES,
  async measure() {
    const rows: Row[] = [];
    for (const [label, size, unit, prepare] of LIST) {
      const samplers = [size, 10 * size].map(
        (each) => async () => (await cpuTime(prepare(each)))[0],
      );
      rows.push(
        growthRow(label, size, unit, await interleaved(samplers, { warmUps: 2, rounds: 5 })),
      );
    }
    return rows;
  },
};
