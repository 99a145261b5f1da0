import { Hold, type Turn } from './script';

type Call = Turn['calls'][number];

/** How one provider's stream differs from the usual. */
export interface StreamStyle {
  reasoningDeltas?: (text: string, turn: Turn) => object[];
  callDeltas?: (call: Call, index: number, turn: Turn) => object[];
  finishAfterCalls?: string;
}

export function chunk(delta: object, finish_reason: string | null = null): object {
  return { object: 'chat.completion.chunk', choices: [{ index: 0, delta, finish_reason }] };
}

export function halves(text: string): string[] {
  const middle = Math.ceil(text.length / 2);
  return [text.slice(0, middle), text.slice(middle)];
}

function usualCallDeltas({ id, name, arguments: args }: Call, index: number): object[] {
  return [
    { index, id, type: 'function', function: { name, arguments: '' } },
    ...halves(args).map((piece) => ({ index, function: { arguments: piece } })),
  ];
}

function usualReasoningDeltas(text: string): object[] {
  return halves(text).map((piece) => ({ reasoning_content: piece }));
}

export function chatEvents(turn: Turn, style: StreamStyle = {}): (object | string | Hold)[] {
  const { callDeltas = usualCallDeltas, reasoningDeltas = usualReasoningDeltas } = style;
  const content = [
    // As Azure's does, the first chunk holds no choice.
    { choices: [] },
    chunk({ role: 'assistant', content: '' }),
    ...(turn.reasoning ? reasoningDeltas(turn.reasoning, turn) : []).map((delta) => chunk(delta)),
    ...turn.text.map((piece) => (piece instanceof Hold ? piece : chunk({ content: piece }))),
    ...turn.calls
      .flatMap((call, index) => callDeltas(call, index, turn))
      .map((delta) => chunk({ tool_calls: [delta] })),
  ];
  if (turn.end) return typeof turn.end === 'object' ? [...content, turn.end] : content;
  const usual = turn.calls.length > 0 ? (style.finishAfterCalls ?? 'tool_calls') : 'stop';
  const usage = turn.usage && {
    prompt_tokens: turn.usage.input,
    completion_tokens: turn.usage.output,
  };
  return [
    ...content,
    chunk({}, turn.finish ?? usual),
    ...(usage ? [{ choices: [], usage }] : []),
    '[DONE]',
  ];
}
