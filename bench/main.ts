import { cpus, loadavg } from 'node:os';
import { engine } from './engine/part';
import { drag, show, type } from './page/canvas';
import { chat, stream } from './page/chat';
import { actions } from './page/actions';
import { features } from './features';
import { replay, tests } from './page/features';
import { closeSite } from './page/site';
import { size } from './page/size';
import { markdownHead, markdownRow, type Part, type Table } from './report';

const PARTS: Record<string, Part> = {
  engine,
  size,
  stream,
  show,
  drag,
  type,
  chat,
  actions,
  features,
  replay,
  tests,
};

const asked = process.argv.slice(2);
const unknown = asked.find((name) => !Object.hasOwn(PARTS, name));
if (unknown !== undefined) {
  console.error(`There is no part "${unknown}". The parts: ${Object.keys(PARTS).join(', ')}.`);
  process.exit(1);
}

const cores = cpus();
console.log(
  `${cores.length} cores (${cores[0]?.model}), Node ${process.versions.node}, load ${loadavg()[0]?.toFixed(1)} at the start.`,
);
try {
  let table: Table | undefined;
  for (const [name, part] of Object.entries(PARTS)) {
    if (asked.length > 0 && !asked.includes(name)) continue;
    const rows = await part.measure();
    if (part.table !== table) console.log(markdownHead((table = part.table)));
    for (const row of rows) console.log(markdownRow(row));
  }
} finally {
  await closeSite();
}
