import { findAgent, helpersOf, reachableFrom, toolsOf } from './graph';
import type { Design } from './schema';

/** The sensitive tools that a holder can use directly, through members or through agent tools. */
export function sensitiveToolsOf(design: Design, id: string): Set<string> {
  const names = new Set<string>();
  for (const helper of reachableFrom(id, (next) => helpersOf(design, next))) {
    const agent = findAgent(design, helper);
    if (!agent) continue;
    for (const tool of toolsOf(design, agent)) if (tool.sensitive) names.add(tool.name);
  }
  return names;
}

/** The sensitive tools that the receiver can use and the sender cannot (R10). */
export function sensitiveToolsGained(design: Design, from: string, to: string): string[] {
  const held = sensitiveToolsOf(design, from);
  return [...sensitiveToolsOf(design, to)].filter((name) => !held.has(name));
}
