import type { Settings } from '../design/schema';
import type { JsonObject } from '../json';
import type { ModelIdentity, ModelReply, Replay, ToolCall } from './reply';

/** Who put a user-role message there, when it was not the person. */
type Origin = 'note' | 'background' | 'speaker';

/** History in no provider's shape. Each API converts it at the edge. */
export type Message =
  | { role: 'user'; content: string; origin?: Origin }
  | { role: 'assistant'; content: string; calls: ToolCall[]; replay?: Replay }
  | { role: 'tool'; content: string; callId: string };

export interface ToolSpec {
  name: string;
  description: string;
  parameters: JsonObject;
}

/**
 * Always a valid history: every call has an id of its own, JSON arguments and one result straight
 * after it, and the last message is not the assistant's. With no tools, no tool setting is set.
 */
export interface ModelRequest {
  instructions: string;
  messages: Message[];
  tools: ToolSpec[];
  settings: Settings;
  /** JSON Schema for the final reply. */
  output?: JsonObject;
}

export interface Delta {
  kind: 'text' | 'reasoning';
  text: string;
}

export interface CallOptions {
  signal: AbortSignal;
  onDelta: (delta: Delta) => void;
}

export interface Model {
  identity: ModelIdentity;
  /**
   * Streams one reply. Never rejects and never retries a failure that calls for a wait: it resolves
   * with whatever has arrived, and at once when the signal aborts.
   */
  complete(request: ModelRequest, options: CallOptions): Promise<ModelReply>;
}
