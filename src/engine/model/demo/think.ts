import { isJsonObject, type JsonObject } from '../../json';
import { GUARDRAIL_OPENING, SELECT_SPEAKER, SUMMARY_INSTRUCTIONS } from '../../run/prompts';
import type { ModelRequest } from '../model';
import type { ModelReply, ToolCall } from '../reply';
import { answer } from './answer';
import { choose, type Choice } from './choose';
import { nextSpeaker, summarise, verdict } from './duties';
import { fillSchema } from './fillSchema';
import { offersOf } from './offers';
import { PHRASES } from './phrases';
import { situationOf, type Situation } from './situation';
import { joined } from './words';

export type Thought = Pick<ModelReply, 'text' | 'reasoning' | 'calls'>;

/** The demo's whole reply, as a pure function of the request. */
export function think(request: ModelRequest): Thought {
  const { instructions, messages, tools, output } = request;
  if (instructions === SUMMARY_INSTRUCTIONS) return saying(summarise(messages[0]?.content ?? ''));
  const situation = situationOf(request);
  if (instructions.startsWith(GUARDRAIL_OPENING)) return saying(verdict(request, situation));
  if (tools[0]?.name === SELECT_SPEAKER) {
    const { speaker, reason } = nextSpeaker(tools[0], situation);
    return { text: reason, calls: [callOf(request, 0, SELECT_SPEAKER, { speaker })] };
  }

  const offers = offersOf(tools, instructions);
  const choices = choose(request, offers, situation);
  if (choices.length > 0) return calling(request, choices, situation);
  const text = answer(instructions, offers, situation);
  return saying(output ? JSON.stringify(fillSchema(output, { said: situation.said, text })) : text);
}

function saying(text: string): Thought {
  return { text, calls: [] };
}

function calling(request: ModelRequest, choices: Choice[], situation: Situation): Thought {
  const { said, message, style } = situation;
  const calls = choices.map(({ option: { tool, args } }, index) => {
    const filled = fillSchema(tool.parameters, { said, text: message });
    return callOf(request, index, tool.name, { ...(isJsonObject(filled) ? filled : {}), ...args });
  });
  const say = PHRASES[style.language];
  const reasoning = joined(
    choices
      .filter(({ words }) => words.size > 0)
      .map(({ words, option }) => say.matched([...words.values()], option.label)),
  );
  return { text: '', calls, ...(reasoning && { reasoning }) };
}

function callOf(request: ModelRequest, index: number, name: string, args: JsonObject): ToolCall {
  return { id: `demo_${request.messages.length}_${index}`, name, arguments: JSON.stringify(args) };
}
