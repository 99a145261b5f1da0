import { handoffsFrom, nameOf } from '../design/graph';
import type { Agent } from '../design/schema';
import { parseJson } from '../json';
import { announcement } from './announcement';
import { schemaFault } from './schemaFault';
import { record, type Scope } from './scope';

/** Flags a final reply that breaks its `output` schema, or that only talks of a transfer (R12). */
export function checkAnswer(scope: Scope, agent: Agent, text: string): void {
  const { design } = scope.run;
  if (agent.output) {
    const value = parseJson(text);
    const detail = value === undefined ? 'It is not JSON.' : schemaFault(agent.output, value);
    if (detail)
      record(scope, {
        type: 'notice',
        notice: { kind: 'outputMismatch', agent: agent.id, detail },
      });
  }

  if (scope.thread.discussions.length > 0) return;
  const targets = new Map(handoffsFrom(design, agent.id).map(({ to }) => [nameOf(design, to), to]));
  const announced = targets.size > 0 && announcement(text, [...targets.keys()]);
  if (!announced) return;
  const target = announced.name === undefined ? undefined : targets.get(announced.name);
  record(scope, { type: 'notice', notice: { kind: 'announced', agent: agent.id, target } });
}
