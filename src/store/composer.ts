import { create } from 'zustand';
import type { QueuedMessage } from '../engine/run/inbox';
import { readUnsentText, writeUnsentText } from '../storage/unsentText';
import type { Store } from './store';

/** What the person has written that is not in the log yet. */
interface Composer {
  draft: string;
  /** The message that starts a turn, while it waits for the engine or for a guardrail. */
  opening?: string;
  steering: QueuedMessage[];
}

export const useComposer: Store<Composer> = create((): Composer => ({
  draft: readUnsentText(),
  steering: [],
}));

function unsentText({ opening, steering, draft }: Composer): string {
  return [opening, ...steering.map(({ text }) => text), draft].filter(Boolean).join('\n');
}

addEventListener('pagehide', () => writeUnsentText(unsentText(useComposer.getState())));

export function setDraft(draft: string): void {
  useComposer.setState({ draft });
}

/** Puts whatever never joined the conversation back in the message box. */
export function returnUnsent(): void {
  useComposer.setState((composer) => ({
    draft: unsentText(composer),
    opening: undefined,
    steering: [],
  }));
}

export function returnToDraft(text: string): void {
  useComposer.setState(({ draft }) => ({ draft: draft ? `${text}\n${draft}` : text }));
}
