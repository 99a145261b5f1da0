import { AIMessage, HumanMessage } from '@langchain/core/messages';
import { createHandoffTool, createSwarm } from '@langchain/langgraph-swarm';
import { createReactAgent } from '@langchain/langgraph/prebuilt';
import { ChatOpenAICompletions } from '@langchain/openai';
import { MODEL } from '../../replies';
import { BASE_URL, type Contender } from '../contender';

// The real one downloads a tokenizer.
ChatOpenAICompletions.prototype.getNumTokens = async () => 0;

export const contender: Contender = ({ agents, history, maxCalls, fetch }) => {
  const llm = new ChatOpenAICompletions({
    model: MODEL,
    apiKey: 'key',
    configuration: { baseURL: BASE_URL, fetch },
  });
  const defaultActiveAgent = agents[0]!.name;
  const swarm = createSwarm({
    agents: agents.map(({ name, instructions, targets }) =>
      createReactAgent({
        llm,
        name,
        prompt: instructions,
        tools: targets.map((agentName) => createHandoffTool({ agentName })),
      }),
    ),
    defaultActiveAgent,
  }).compile();
  const earlier = history.map(({ role, content }) =>
    role === 'user' ? new HumanMessage(content) : new AIMessage(content),
  );

  return async (message) => {
    const stream = await swarm.stream(
      { messages: [...earlier, new HumanMessage(message)] },
      { streamMode: ['messages', 'values'], ...(maxCalls && { recursionLimit: maxCalls }) },
    );
    let text = '';
    let agent = defaultActiveAgent;
    for await (const [mode, chunk] of stream) {
      if (mode === 'values') agent = chunk.activeAgent ?? agent;
      else if (chunk[0].type === 'ai') text += chunk[0].text;
    }
    return { text, agent };
  };
};
