import { times } from './measure';

/** The server-sent events of one Chat Completions reply. */
export type Events = string[];

export const MODEL = 'bench';

function event(delta: object, finish: string | null = null): string {
  const choices = [{ index: 0, delta, finish_reason: finish }];
  const chunk = { id: 'reply', object: 'chat.completion.chunk', created: 1, model: MODEL, choices };
  return `data: ${JSON.stringify(chunk)}\n\n`;
}

/** Peers merge messages that share an id, so each reply has its own. */
let replies = 0;

function reply(deltas: object[], finish: string): Events {
  const usage = {
    prompt_tokens: 20,
    completion_tokens: deltas.length,
    total_tokens: 20 + deltas.length,
  };
  const id = `"id":"reply${++replies}"`;
  return [
    event({ role: 'assistant', content: '' }),
    ...deltas.map((delta) => event(delta)),
    event({}, finish),
    `data: ${JSON.stringify({ id: 'reply', object: 'chat.completion.chunk', model: MODEL, choices: [], usage })}\n\n`,
    'data: [DONE]\n\n',
  ].map((each) => each.replace('"id":"reply"', id));
}

export function answer(pieces: string[]): Events {
  return reply(
    pieces.map((content) => ({ content })),
    'stop',
  );
}

export function transfer(to: string): Events {
  const call = { name: `transfer_to_${to}`, arguments: '{}' };
  const tool_calls = [{ index: 0, id: `call_${replies}`, type: 'function', function: call }];
  return reply([{ tool_calls }], 'tool_calls');
}

const WORDS = 'the order left our depot on Monday and should reach you within three days'.split(
  ' ',
);

/** Markdown as models write it, a word a piece: headings, lists, bold, code and paragraphs. */
export function markdownPieces(length: number): string[] {
  return times(length, (index) => {
    const word = WORDS[index % WORDS.length]!;
    const place = index % 200;
    if (place === 0) return `\n\n## Part ${index / 200 + 1}`;
    if (place === 120) return `\n\n- ${word}`;
    if (place > 120 && place < 160 && place % 10 === 0) return `\n- ${word}`;
    if ([1, 60, 160].includes(place)) return `\n\n${word}`;
    if (index % 23 === 0) return ` **${word}**`;
    return index % 37 === 0 ? ` \`${word}\`` : ` ${word}`;
  });
}
