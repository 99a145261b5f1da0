import { useState } from 'react';
import type { Prompt } from '../../store/prompts';

const drafts = new WeakMap<Prompt, unknown>();

/** An unfinished answer. It outlives its field, which a switch of language or of tab can remove. */
export function usePromptDraft<Draft>(
  prompt: Prompt,
  empty: Draft,
): [Draft, (draft: Draft) => void] {
  const [draft, setDraft] = useState(() => (drafts.get(prompt) as Draft | undefined) ?? empty);
  const keep = (next: Draft): void => {
    drafts.set(prompt, next);
    setDraft(next);
  };
  return [draft, keep];
}
