import { lazy, type ReactElement } from 'react';
import { usePrompts } from '../../store/prompts';
import { Deferred } from '../ui/Deferred';

const PromptCard = lazy(() => import('./PromptCard'));

/** The oldest question that a run is waiting on. One at a time, so that no answer is ambiguous. */
export function PendingPrompt(): ReactElement {
  const prompt = usePrompts((prompts) => prompts[0]);
  return <Deferred>{prompt && <PromptCard key={prompt.id} prompt={prompt} />}</Deferred>;
}
