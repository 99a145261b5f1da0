import type { ResultStatus } from '../engine/log/events';
import type { Failure } from '../engine/model/reply';
import { catalog } from './catalog';
import { allOf, counted } from './format';

const FAILURES: Record<Failure['kind'], { cause: string; advice: string }> = {
  noConnection: {
    cause: 'This agent’s connection is not set up on this device.',
    advice: 'Add a connection of that name, or clear the agent’s choice in the inspector.',
  },
  key: {
    cause: 'The provider refused the key.',
    advice:
      'Check the key and its region. A new tab needs the key again, unless it was remembered.',
  },
  billing: {
    cause: 'The account is out of credit.',
    advice: 'Add credit or raise the spending limit.',
  },
  notFound: {
    cause: 'The model or the address was not found.',
    advice: 'Check the model id, your access to it and the base URL.',
  },
  contextOverflow: {
    cause: 'The conversation is too long for the model’s context.',
    advice: 'Start a new chat, or narrow the context on a handoff.',
  },
  badRequest: {
    cause: 'The provider refused the request.',
    advice: 'Check the agent’s settings and tools.',
  },
  throttled: { cause: 'The provider is limiting the rate.', advice: 'Wait a moment, then retry.' },
  server: { cause: 'The provider had an error.', advice: 'Retry in a moment.' },
  network: {
    cause: 'The provider could not be reached.',
    advice: 'Check the address and the network, and that the server allows this page (CORS).',
  },
  notAnApi: {
    cause: 'The address did not answer as a model API does.',
    advice: 'Check the base URL.',
  },
  cut: { cause: 'The reply was cut off before it was complete.', advice: 'Retry to ask again.' },
  stalled: { cause: 'The reply stalled.', advice: 'Retry to ask again.' },
  empty: { cause: 'The model gave an empty reply.', advice: 'Retry to ask again.' },
};

const STATUSES: Record<ResultStatus, string> = {
  ok: '',
  transferred: '',
  started: 'started in the background',
  error: 'error',
  unknown: 'does not exist',
  gated: 'not available yet',
  denied: 'denied by you',
  superseded: 'not followed',
  loop: 'refused',
  withheld: 'withheld',
  cancelled: 'cancelled',
};

export const transcriptText = catalog('transcriptText', {
  showEarlier: (turns: number) => `Show ${counted(turns, 'earlier turn')}`,
  steering: {
    call: 'Steering · joined after the tool results',
    handoff: 'Steering · joined after the handoff',
    reply: 'Steering · joined after the reply',
    event: 'Steering · joined before the first request',
  },

  simulated: 'simulated',
  simulatedHint: 'The offline demo matches words. Connect a model for real answers.',
  reasoning: 'Reasoning',
  working: {
    reply: (name: string) => `${name} is thinking…`,
    summary: (name: string) => `${name} is writing a summary…`,
    selection: (name: string) => `${name} is choosing a speaker…`,
    guardrail: () => 'A guardrail is checking…',
  },
  spoken: {
    reply: (name: string, text: string) => `${name}: ${text}`,
    call: (tool: string, status: string) => `Tool ${tool}: ${status || 'done'}.`,
    handoff: (from: string, to: string) => `${from} hands over to ${to}.`,
  },
  retrying: (seconds: number, attempt: number) => `Retrying in ${seconds} s (attempt ${attempt})`,
  finish: {
    stopped: 'Stopped',
    length: 'Cut off by the token limit',
    filtered: 'Cut off by the provider’s content filter',
    failed: 'Incomplete, and left out of the history',
  },
  dropped: (fields: string[]) =>
    `The provider refused ${allOf(fields)}, so the request went without.`,
  image: (description: string) => `[image: ${description}]`,

  failure: FAILURES,
  httpStatus: (status: number) => `HTTP ${status}`,
  askedToWait: (seconds: number) => `The provider asks for a wait of ${seconds} s.`,
  retry: 'Retry',
  tryEdited: 'Try the edited design',
  openConnection: 'Check the connection',

  running: 'running…',
  waiting: 'waiting for you…',
  status: STATUSES,
  arguments: 'Arguments',
  result: 'Result',
  inside: 'Inside the tool',
  lateResult: 'background result',

  to: 'to',
  sign: { bounce: 'bounce', thirdCrossing: 'again' },
  signHint: {
    bounce: 'back with no progress',
    thirdCrossing: 'third time in this turn',
  },
  via: { fallback: 'the fallback takes over', then: 'after the discussion' },
  fallback: 'fallback',
  approved: 'allowed by you',
  why: 'Why',
  whyEdge: (from: string, tool: string) => `${from} called ${tool}.`,
  whyFallback: (from: string) =>
    `${from}’s transfer failed or looped, so the design’s fallback took over.`,
  whyThen: (from: string) => `The discussion in ${from} ended.`,
  toldModel: 'What the model was told about this transfer',
  senderReasoning: 'The sender’s reasoning',
  input: 'Input',
  received: (name: string) => `${name} got`,
  leftBehind: 'Left behind',
  nothing: 'nothing',
  size: (messages: number, characters: number) =>
    `${counted(messages, 'message')}, ${counted(characters, 'character')}`,

  loop: (cycle: string[]) => `Broke a loop: ${cycle.join(' → ')}`,
  loopHint: 'The transfer was refused because nothing new had happened since its last crossing.',
  loopUnderAll:
    'To go round on purpose, draw the handoffs: only a drawn one can allow more crossings.',
  allowRepeats: (from: string, to: string, count: number) => `Allow ${from} → ${to} ${count} times`,
  repeatsAllowed: (count: number) =>
    `From the next message on, that handoff may be crossed ${count} times.`,
  repeatedCall: (agent: string, tool: string) =>
    `Broke a loop: ${agent} called ${tool} three times running with the same result, so it answers without tools.`,
  removed: (name: string, entry: string) =>
    `${name} was removed from the design, so ${entry} takes over.`,
  announced: (agent: string) =>
    `${agent} announced a transfer but did not make it, and still has the conversation.`,
  nudge: 'Nudge it to transfer',
  nudgeMessage: (target: string | undefined) =>
    `You announced a transfer${target ? ` to ${target}` : ''} but did not make it. Call the transfer tool now.`,
  outputMismatch: (agent: string) => `${agent}’s reply does not match its output schema.`,
  summaryFailed: (agent: string) => `${agent}’s summary failed, so the full history was passed on.`,
  selectorFailed: (group: string) =>
    `The selector of ${group} twice chose no single member, so round robin decided.`,
  stopScriptFailed: (group: string) => `A stop script of ${group} failed, so it was ignored.`,

  blocked: {
    input: 'A guardrail blocked this message. No agent saw it.',
    output: 'A guardrail blocked the reply.',
  },
  blockedBy: {
    keywords: (place: number) => `By the design’s guardrail ${place} (keywords)`,
    script: (place: number) => `By the design’s guardrail ${place} (a script)`,
    model: (place: number) => `By the design’s guardrail ${place} (a model’s check)`,
  },
  guardrailFailed: (cause: string) => `Its check could not run: ${cause}`,
  handoffDenied: (from: string, to: string) => `You denied the handoff from ${from} to ${to}.`,
  toolApproved: (tool: string) => `You approved ${tool}`,
  setBy: (who: string) => `set by ${who}`,
  setter: { person: 'you', handoff: 'the handoff' },

  discussion: (group: string) => `${group} starts a discussion`,
  round: (round: number, of: number) => `Round ${round} of ${of}`,
  notARound: { opening: 'Opening', steering: 'Afterword' },
  chosenBy: {
    roundRobin: () => 'next in the round robin',
    order: () => 'next in the fixed order',
    script: () => 'chosen by the script',
    model: (coordinator: string | undefined) => `chosen by ${coordinator ?? 'the coordinator'}`,
    opening: () => 'opens as the coordinator',
    steering: () => 'answers what joined late',
  },
  discussionEnd: (group: string, why: string) => `The discussion in ${group} ended: ${why}.`,
  ending: {
    maxRounds: () => 'it reached its max rounds',
    keyword: (keyword: string | undefined) => `a member said the keyword ${keyword}`,
    script: () => 'its stop script said so',
    finish: () => 'the coordinator chose to finish',
    order: () => 'everyone in the order has spoken',
    noMembers: () => 'it, or a group in it, has nobody to speak',
  },

  forked: {
    none: 'Forked here',
    message: 'Forked with another message',
    model: 'Forked with another model',
    result: 'Forked with another tool result',
    handoff: 'Forked with a forced handoff',
  },
  seeOriginal: 'See the original',
  keepCase: 'Keep as test case',
  byHand: 'played by you',
  stopped: 'You stopped the run.',
  firstCall: 'The case expects only the first call, so its test ended here.',
  interrupted: 'This run was cut off before it ended.',
  perhapsInterrupted: 'This run was cut off before it ended, unless it is going on in another tab.',
  turnLimit: (turns: number) =>
    `The turn limit of ${counted(turns, 'model call')} was reached, so the last call had no tools.`,
  callCap:
    'This device’s limit on model calls per message was reached. It can be raised in the connection settings.',
  calledWithheld: 'The model called a tool that was withheld, so the turn ended.',
  continue: 'Continue',
  continueMessage: 'Continue.',
});
