import type { ReactNode } from 'react';
import { usePrompts } from '../../store/prompts';
import { onDemand } from '../ui/onDemand';

const PromptCard = onDemand(() => import('./PromptCard'));

/** The oldest question that a run is waiting on. One at a time, so that no answer is ambiguous. */
export function PendingPrompt(): ReactNode {
  const prompt = usePrompts((prompts) => prompts[0]);
  return prompt && <PromptCard key={prompt.id} prompt={prompt} />;
}
