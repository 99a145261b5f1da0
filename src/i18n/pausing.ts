import { catalog } from './catalog';

export const pausingText = catalog('pausingText', {
  breakpoint: 'Breakpoint',
  breakpointHint: {
    agent: 'Pause before each call to this agent.',
    edge: 'Pause before the first call after this handoff.',
  },
  startHere: 'Chat from here',
  startHereHint: 'Start a new chat here, and not at the entry.',

  paused: (agent: string) => `Paused before ${agent} is asked`,
  pausedHint: (isInsideTool: boolean) =>
    `${isInsideTool ? 'This request is inside an agent tool, so what you write now joins the main conversation instead.' : 'What you write now joins this request.'} Edits to the design wait for the next turn.`,
  step: 'Step',
  continue: 'Continue',

  playing: (agent: string | undefined) => `You are the model for ${agent ?? 'the coordinator'}`,
  sees: 'What it sees',
  reply: 'Reply as the model',
  replyHint: 'Write its reply, or pick a tool…',
  answer: 'Reply',
  arguments: (tool: string) => `Arguments of ${tool}`,
  call: (tool: string) => `Call ${tool}`,
  back: 'Back',
});
