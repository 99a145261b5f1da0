import { argumentsOf } from '../../engine/log/arguments';
import type { ToolCall } from '../../engine/model/reply';
import { transcriptText } from '../../i18n/transcript';
import { usePrompts, type Prompt } from '../../store/prompts';

/** What to say of a call for as long as it has no result. */
export function usePendingStatus(call: ToolCall): string {
  const isWaiting = usePrompts((prompts) => prompts.some((prompt) => isAbout(prompt, call)));
  return isWaiting ? transcriptText.waiting : transcriptText.running;
}

function isAbout(prompt: Prompt, call: ToolCall): boolean {
  const question = prompt.kind === 'approval' ? prompt.subject : prompt;
  if (!('tool' in question) || question.tool !== call.name) return false;
  // Consent to an origin holds up every call of the tool.
  return (
    !('args' in question) || JSON.stringify(question.args) === JSON.stringify(argumentsOf(call))
  );
}
