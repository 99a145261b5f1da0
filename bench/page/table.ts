import { interleaved } from '../measure';
import { figure, ratio, verdict, type Part, type Row, type Table } from '../report';
import { inTab, type PageName, type Tab } from './tab';

export const ROUNDS = 3;

const PAGE: Table = { title: 'Page', columns: ['Workload', 'Baton', 'Against', 'Ratio', 'Target'] };

export function pagePart(measure: () => Promise<Row[]>): Part {
  return { table: PAGE, measure };
}

export function ratioRow(
  label: string,
  ms: number,
  against: string,
  otherMs: number,
  most: number,
): Row {
  const times = ms / otherMs;
  return [
    label,
    `${figure(ms)} ms`,
    `${against}: ${figure(otherMs)} ms`,
    ratio(times),
    verdict(`${most}×`, times <= most),
  ];
}

/** Returns what takes one sample on a freshly loaded page. */
export function sampler(
  name: PageName,
  sample: (tab: Tab, name: PageName) => Promise<number>,
): () => Promise<number> {
  return () => inTab(name, (tab) => sample(tab, name));
}

export async function besideFloor(
  label: string,
  most: number,
  sample: Parameters<typeof sampler>[1],
): Promise<Row> {
  const samplers = [sampler('baton', sample), sampler('floor', sample)];
  const [baton, floor] = await interleaved(samplers, { rounds: ROUNDS });
  return ratioRow(label, baton!, 'floor', floor!, most);
}
