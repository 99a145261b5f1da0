import OpenAI from 'openai';
import { MODEL } from '../../replies';
import { BASE_URL, type Contender } from '../contender';

const PREFIX = 'transfer_to_';

/** The least that follows handoffs on the `openai` client: no log, no checks, no limits. */
export const contender: Contender = ({ agents, history, fetch }) => {
  const client = new OpenAI({ apiKey: 'key', baseURL: BASE_URL, fetch });
  const byName = new Map(agents.map((agent) => [agent.name, agent]));

  return async (content) => {
    const messages: OpenAI.ChatCompletionMessageParam[] = [...history, { role: 'user', content }];
    for (let agent = agents[0]!; ;) {
      const stream = await client.chat.completions.create({
        model: MODEL,
        stream: true,
        messages: [{ role: 'system', content: agent.instructions }, ...messages],
        tools: agent.targets.map((to) => ({ type: 'function', function: { name: PREFIX + to } })),
      });
      let text = '';
      const call = { id: '', type: 'function' as const, function: { name: '', arguments: '' } };
      for await (const { choices } of stream) {
        text += choices[0]?.delta.content ?? '';
        for (const fragment of choices[0]?.delta.tool_calls ?? []) {
          call.id += fragment.id ?? '';
          call.function.name += fragment.function?.name ?? '';
          call.function.arguments += fragment.function?.arguments ?? '';
        }
      }
      if (!call.id) return { text, agent: agent.name };
      agent = byName.get(call.function.name.slice(PREFIX.length))!;
      messages.push(
        { role: 'assistant', tool_calls: [call] },
        { role: 'tool', tool_call_id: call.id, content: JSON.stringify({ assistant: agent.name }) },
      );
    }
  };
};
