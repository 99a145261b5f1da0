import type { Design } from './schema';

/** Each distinct choice of connection and model that the design's agents make, as `Local · qwen3`. */
export function namedModels({ agents }: Design): string[] {
  const choices = agents.flatMap(({ connection, model }) =>
    connection || model ? [connection, model].filter(Boolean).join(' · ') : [],
  );
  return [...new Set(choices)];
}
