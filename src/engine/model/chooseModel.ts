import type { Agent } from '../design/schema';

export interface Choices<Connection> {
  connections: Connection[];
  /** Nothing stands for the offline demo. */
  usual: Connection | undefined;
  /** False under the run-wide override, and until a received design's names are accepted. */
  agentsChoose: boolean;
}

export type Choice<Connection> =
  | { kind: 'demo' }
  | { kind: 'connection'; connection: Connection; model: string }
  | { kind: 'missing'; name: string; model: string };

/** A connection that is named but absent is a failure: the default may be the wrong place. */
export function chooseModel<Connection extends { name: string; model: string }>(
  agent: Pick<Agent, 'connection' | 'model'> | undefined,
  { connections, usual, agentsChoose }: Choices<Connection>,
): Choice<Connection> {
  const wanted = agentsChoose ? agent : undefined;
  const name = wanted?.connection?.trim();
  const model = wanted?.model?.trim() ?? '';
  const connection = name ? connections.find((each) => each.name === name) : usual;
  if (connection) return { kind: 'connection', connection, model: model || connection.model };
  return name ? { kind: 'missing', name, model } : { kind: 'demo' };
}
