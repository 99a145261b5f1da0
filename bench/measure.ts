export function median(values: number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return (sorted[Math.floor(middle)]! + sorted[Math.ceil(middle)]!) / 2;
}

/** The CPU time of this process in ms, its garbage collector and compiler included. */
export async function cpuTime<Value>(work: () => Value | Promise<Value>): Promise<[number, Value]> {
  const before = process.cpuUsage();
  const value = await work();
  const { user, system } = process.cpuUsage(before);
  return [(user + system) / 1000, value];
}

/** Takes samples in turn, so that a slow spell of the machine falls on all alike. */
export async function interleaved(
  samplers: (() => Promise<number>)[],
  { rounds, warmUps = 0 }: { rounds: number; warmUps?: number },
): Promise<number[]> {
  const samples = samplers.map((): number[] => []);
  for (let round = 0; round < warmUps + rounds; round++) {
    for (const [place, sample] of samplers.entries()) samples[place]!.push(await sample());
  }
  return samples.map((taken) => median(taken.slice(warmUps)));
}

export function times<Item>(count: number, make: (index: number) => Item): Item[] {
  return Array.from({ length: count }, (_, index) => make(index));
}
