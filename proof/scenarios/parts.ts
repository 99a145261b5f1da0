import type { StreamedReply } from '../../e2e/mock/script';
import type { DesignFile } from '../../src/engine/design/schema';
import { designFrom } from '../../src/engine/testing/designs';
import type { Scenario } from '../batonRun';

export const say = (text: string): StreamedReply => ({ text });
export const call = (name: string, args?: object): StreamedReply => ({ calls: [{ name, args }] });
export const to = (id: string, args?: object): StreamedReply => call(`transfer_to_${id}`, args);

export function agents(...ids: string[]): DesignFile['agents'] {
  return ids.map((id) => ({ id, instructions: `You are ${id}.` }));
}

export const AWKWARD = `"""'''\`\${process.exit(3)}\\ \\n {x} {{ }} %s */ # 张飞 😀\u202e\u2028\r\n\ttab "`;
export const TEXT = { type: 'string', description: AWKWARD };

interface Conversation extends Pick<Scenario, 'messages' | 'approvals'> {
  /** Nested only to be easier to read. */
  replies: (StreamedReply | StreamedReply[])[];
}

export function scenario(file: Omit<DesignFile, 'baton'>, conversation: Conversation): Scenario {
  return { ...conversation, design: designFrom(file), replies: conversation.replies.flat() };
}
