import { findAgent, findGroup, findHolder } from '../design/graph';
import { choiceParameters } from '../design/handoffTools';
import type { Agent, Design, Settings } from '../design/schema';
import { fillTemplate } from '../design/template';
import { TOOL_CHOICE_MODES } from '../design/toolName';
import type { EventOf } from '../log/events';
import { asTranscript, viewOf, type Entry } from '../log/history';
import {
  designOf,
  floorOf,
  threadOf,
  variablesOf,
  type State,
  type Thread,
  type Withheld,
} from '../log/state';
import type { Message, ModelRequest, ToolSpec } from '../model/model';
import { offerTo } from './offer';
import * as prompts from './prompts';

type Asking = Pick<EventOf<'request'>, 'agent' | 'purpose' | 'thread'>;

/** The request that a model gets: a pure function of the log up to that call. */
export function requestFor(
  state: State,
  { agent: id, purpose, thread: threadId }: Asking,
): ModelRequest {
  const design = designOf(state);
  const thread = threadOf(state, threadId);
  const agent = findAgent(design, id);
  switch (purpose.kind) {
    case 'reply':
      if (!agent) throw new Error(`No agent ${id}`);
      return replyRequest(design, thread, agent, purpose.withheld);
    case 'selection':
      return selectionRequest(design, thread, agent, purpose);
    case 'summary':
      return question(prompts.SUMMARY_INSTRUCTIONS, asTranscript(withOpenBatch(thread, id)));
    case 'guardrail': {
      const guardrail = design.guardrails[purpose.guardrail];
      const rule = guardrail?.kind === 'model' ? guardrail.prompt : '';
      return question(prompts.guardrailInstructions(rule), purpose.text);
    }
  }
}

function replyRequest(
  design: Design,
  thread: Thread,
  agent: Agent,
  withheld?: Withheld,
): ModelRequest {
  const messages: Message[] = viewOf(thread.entries, agent.id);
  if (messages.at(-1)?.role === 'assistant') messages.push(note(prompts.GO_ON_NOTE));
  const tools = offerTo(design, thread, agent, withheld);
  return {
    instructions: fillTemplate(agent.instructions, variablesOf(design, thread)),
    messages,
    tools,
    settings: settingsFor(agent, tools, floorOf(thread).calledTools.includes(agent.id)),
    output: agent.output,
  };
}

/** Tool settings go only with tools, and a forced choice only until the agent has made a call. */
function settingsFor(
  agent: Agent | undefined,
  tools: ToolSpec[],
  choiceIsSpent: boolean,
): Settings {
  const {
    temperature,
    maxTokens,
    reasoning,
    parallelToolCalls,
    toolChoice = '',
  } = agent?.settings ?? {};
  if (tools.length === 0) return { temperature, maxTokens, reasoning };
  const isOffered =
    TOOL_CHOICE_MODES.includes(toolChoice) || tools.some(({ name }) => name === toolChoice);
  const choice = isOffered && !choiceIsSpent ? toolChoice : undefined;
  return { temperature, maxTokens, reasoning, parallelToolCalls, toolChoice: choice };
}

function selectionRequest(
  design: Design,
  thread: Thread,
  coordinator: Agent | undefined,
  { group, secondTry }: { group: string; secondTry?: boolean },
): ModelRequest {
  const ids = new Set(findGroup(design, group)?.members);
  const members = [...ids].flatMap((id) => findHolder(design, id) ?? []);
  const options = new Set([...members.map(({ name }) => name), prompts.FINISH]);
  const tools = [
    {
      name: prompts.SELECT_SPEAKER,
      description: 'Choose who speaks next, or finish the discussion.',
      parameters: choiceParameters('speaker', [...options]),
    },
  ];
  const ask = prompts.selectionNote(members) + (secondTry ? `\n${prompts.SECOND_TRY_NOTE}` : '');
  return {
    instructions: coordinator
      ? fillTemplate(coordinator.instructions, variablesOf(design, thread))
      : prompts.DEFAULT_COORDINATOR_INSTRUCTIONS,
    messages: [...viewOf(thread.entries, coordinator?.id ?? group), note(ask)],
    tools,
    settings: settingsFor(coordinator, tools, true),
  };
}

/** A summary is written before the transfer has its result, and must cover the tools beside it. */
function withOpenBatch({ entries, batch }: Thread, agent: string): Entry[] {
  const results = (batch?.calls ?? []).flatMap(({ id }): Entry[] => {
    const content = batch?.results.get(id);
    return content === undefined ? [] : [{ role: 'tool', callId: id, content }];
  });
  return [...viewOf(entries, agent), ...(batch ? [batch.reply] : []), ...results];
}

function question(instructions: string, content: string): ModelRequest {
  return { instructions, messages: [{ role: 'user', content }], tools: [], settings: {} };
}

function note(content: string): Message {
  return { role: 'user', origin: 'note', content };
}
