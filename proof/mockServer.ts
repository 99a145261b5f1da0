import { json } from 'node:stream/consumers';
import OpenAI from 'openai';
import { MockProvider } from '../e2e/mock/provider';
import { serve } from '../e2e/support/serve';

type Body = OpenAI.ChatCompletionCreateParamsStreaming;

/**
 * The strict mock, behind a front for clients that ask for whole replies: the mock only streams.
 * The front also joins a message's text parts, which the API allows and the mock does not know.
 */
export async function startMock() {
  const mock = await new MockProvider().start();
  const front = await serve((request, response) => {
    const apiKey = request.headers.authorization?.replace('Bearer ', '');
    const client = new OpenAI({ baseURL: mock.baseUrl, apiKey, maxRetries: 0 });
    const answer = (status: number, body: object) =>
      response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(body));
    json(request)
      .then((body) => whole(client, body as Body))
      .then(
        (completion) => answer(200, completion),
        (error: unknown) => answer(400, { error: { message: String(error) } }),
      );
  });
  const close = () => front.close().then(() => mock.close());
  return { mock, baseUrl: `${front.origin}/v1`, close };
}

async function whole(client: OpenAI, body: Body): Promise<object> {
  const messages = body.messages.map(({ content, ...rest }) => ({
    ...rest,
    content: Array.isArray(content)
      ? content.map((part) => ('text' in part ? part.text : '')).join('')
      : content,
  })) as Body['messages'];
  const stream = await client.chat.completions.create({ ...body, messages, stream: true });
  let content = '';
  const calls: { id?: string; type: string; function: { name?: string; arguments: string } }[] = [];
  for await (const { choices } of stream) {
    content += choices[0]?.delta.content ?? '';
    for (const { index, id, function: piece } of choices[0]?.delta.tool_calls ?? []) {
      calls[index] ??= { id, type: 'function', function: { name: piece?.name, arguments: '' } };
      calls[index].function.arguments += piece?.arguments ?? '';
    }
  }
  const hasCalls = calls.length > 0;
  const message = {
    role: 'assistant',
    content: content || null,
    ...(hasCalls && { tool_calls: calls }),
  };
  const choice = { index: 0, message, finish_reason: hasCalls ? 'tool_calls' : 'stop' };
  return {
    id: 'mock',
    object: 'chat.completion',
    created: 0,
    model: body.model,
    choices: [choice],
  };
}
