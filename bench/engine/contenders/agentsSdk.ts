import {
  Agent,
  assistant,
  OpenAIChatCompletionsModel,
  Runner,
  setTracingDisabled,
  user,
} from '@openai/agents';
import OpenAI from 'openai';
import { MODEL } from '../../replies';
import { BASE_URL, type Contender } from '../contender';

setTracingDisabled(true);

export const contender: Contender = ({ agents, history, maxCalls, fetch }) => {
  const client = new OpenAI({ apiKey: 'key', baseURL: BASE_URL, fetch });
  const model = new OpenAIChatCompletionsModel(client, MODEL);
  const built = new Map(
    agents.map(({ name, instructions }) => [name, new Agent({ name, instructions, model })]),
  );
  for (const { name, targets } of agents)
    built.get(name)!.handoffs = targets.map((to) => built.get(to)!);
  const [entry] = built.values();
  const items = history.map(({ role, content }) =>
    role === 'user' ? user(content) : assistant(content),
  );
  const runner = new Runner({ tracingDisabled: true });

  return async (message) => {
    const run = await runner.run(entry!, [...items, user(message)], {
      stream: true,
      maxTurns: maxCalls,
    });
    let text = '';
    for await (const event of run) {
      if (event.type === 'raw_model_stream_event' && event.data.type === 'output_text_delta')
        text += event.data.delta;
    }
    await run.completed;
    return { text, agent: run.lastAgent?.name };
  };
};
