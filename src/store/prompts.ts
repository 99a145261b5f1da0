import { create } from 'zustand';
import type { JsonObject } from '../engine/json';
import type { ApprovalSubject } from '../engine/log/events';
import type { ModelRequest } from '../engine/model/model';
import type { ModelReply } from '../engine/model/reply';
import type { Store } from './store';

interface Questions {
  approval: { question: { subject: ApprovalSubject }; answer: boolean };
  /** Before a tool's first call to an origin. */
  consent: { question: { tool: string; origin: string; secret?: string }; answer: boolean };
  /** An `ask` tool. No answer means that the person declined. */
  result: {
    question: { tool: string; description: string; args: JsonObject };
    answer: string | undefined;
  };
  pause: {
    question: { agent: string; isInsideTool: boolean; request: ModelRequest };
    answer: 'step' | 'continue';
  };
  /** The person plays the model. No name means a group's default coordinator. */
  reply: {
    question: { name: string | undefined; request: ModelRequest };
    answer: Pick<ModelReply, 'text' | 'calls'>;
  };
}

export type Prompt = {
  [Kind in keyof Questions]: Questions[Kind]['question'] & {
    kind: Kind;
    id: number;
    answer: (value: Questions[Kind]['answer']) => void;
  };
}[keyof Questions];

/** What a run is waiting to hear from the person, oldest first. */
export const usePrompts: Store<Prompt[]> = create((): Prompt[] => []);

let asked = 0;

/** Resolves with nothing if the signal aborts first. */
export function askPerson<Kind extends keyof Questions>(
  kind: Kind,
  question: Questions[Kind]['question'],
  signal: AbortSignal,
): Promise<Questions[Kind]['answer'] | undefined> {
  if (signal.aborted) return Promise.resolve(undefined);
  return new Promise((resolve) => {
    const id = ++asked;
    const answer = (value: Questions[Kind]['answer'] | undefined): void => {
      signal.removeEventListener('abort', withdraw);
      usePrompts.setState((prompts) => prompts.filter((prompt) => prompt.id !== id), true);
      resolve(value);
    };
    const withdraw = (): void => answer(undefined);
    signal.addEventListener('abort', withdraw);
    usePrompts.setState(
      (prompts) => [...prompts, { ...question, kind, id, answer } as Prompt],
      true,
    );
  });
}
