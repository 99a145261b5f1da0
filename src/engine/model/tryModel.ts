import type { Model, ModelRequest } from './model';
import type { Failure, ModelReply } from './reply';

export type Trial =
  | { outcome: 'works' | 'noToolCall'; said: string }
  | { outcome: 'failed'; step: 'text' | 'tools'; failure: Failure };

const TOOL = 'get_weather';

const TEXT: ModelRequest = {
  instructions: '',
  messages: [{ role: 'user', content: 'Say hello in five words at most.' }],
  tools: [],
  settings: {},
};

// The call is not forced, because handoffs depend on the model choosing one.
const CALL: ModelRequest = {
  instructions: 'Use your tools to answer.',
  messages: [{ role: 'user', content: 'What is the weather in Paris right now?' }],
  tools: [
    {
      name: TOOL,
      description: 'Gives the current weather in a city.',
      parameters: { type: 'object', properties: { city: { type: 'string' } }, required: ['city'] },
    },
  ],
  settings: {},
};

/** Has the model write a line and then call a tool. A list of models would prove neither. */
export async function tryModel(model: Model, signal: AbortSignal): Promise<Trial> {
  const ask = (request: ModelRequest): Promise<ModelReply> =>
    model.complete(request, { signal, onDelta: () => {} });

  const greeting = await ask(TEXT);
  const said = greeting.text.trim();
  if (greeting.failure || !said) {
    const failure = greeting.failure ?? { kind: 'empty', detail: '' };
    return { outcome: 'failed', step: 'text', failure };
  }
  const { failure, calls } = await ask(CALL);
  if (failure) return { outcome: 'failed', step: 'tools', failure };
  return { outcome: calls.some(({ name }) => name === TOOL) ? 'works' : 'noToolCall', said };
}
