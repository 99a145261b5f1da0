import { isJsonObject } from '../../json';
import type { ModelRequest } from '../model';
import type { ModelReply } from '../reply';
import { answer } from './answer';
import { choose } from './choose';
import { fillSchema } from './fillSchema';
import { offersOf } from './offers';
import { PHRASES } from './phrases';
import { situationOf } from './situation';

export type Thought = Pick<ModelReply, 'text' | 'reasoning' | 'calls'>;

/** The demo's whole reply, as a pure function of the request. */
export function think(request: ModelRequest): Thought {
  const situation = situationOf(request);
  const { said, message, style } = situation;
  const offers = offersOf(request.tools, request.instructions);
  const choices = choose(request, offers, situation);
  if (choices.length === 0) {
    const text = answer(request.instructions, offers, situation);
    const { output } = request;
    return { text: output ? JSON.stringify(fillSchema(output, { said, text })) : text, calls: [] };
  }
  const calls = choices.map(({ option: { tool, args } }, index) => {
    const filled = fillSchema(tool.parameters, { said, text: message });
    return {
      id: `demo_${request.messages.length}_${index}`,
      name: tool.name,
      arguments: JSON.stringify({ ...(isJsonObject(filled) ? filled : {}), ...args }),
    };
  });
  const say = PHRASES[style.language];
  const reasoning = choices
    .filter(({ words }) => words.size > 0)
    .map(({ words, option }) => say.matched([...words.values()], option.label))
    .join(say.space);
  return { text: '', calls, ...(reasoning && { reasoning }) };
}
