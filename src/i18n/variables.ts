import type { JsonType } from '../engine/json';
import { catalog } from './catalog';

const TYPES: Record<JsonType, string> = {
  null: 'a JSON value',
  boolean: 'true or false',
  number: 'a number',
  string: 'text',
  array: 'a JSON list',
  object: 'a JSON object',
};

export const variablesText = catalog('variablesText', {
  intro:
    'The shared state of this conversation. An edit here applies from the next request, and leaves the design as it is.',
  locked: 'Values can be edited again when the run has ended.',
  none: 'This design has no variables. Agents read them as {{name}} in their instructions, and tools and handoffs set them.',
  define: 'Define variables',
  start: 'Starting value',
  wrongType: (type: JsonType) => `This has to be ${TYPES[type]}.`,
  changes: 'Changes',
  noChanges: 'Nothing has changed yet.',
  byTool: (tool: string, agent: string) => `${tool} (${agent})`,
  byHandoff: (from: string, to: string) => `the handoff ${from} → ${to}`,
  byPerson: 'you',
  setBy: (who: string) => `Set by ${who}`,
});
