import { formatPath, type Problem, type Read } from '../../input/problem';
import { readJson } from '../../input/readJson';
import type { Json } from '../../json';
import type { Message, Model } from '../../model/model';
import type { Failure } from '../../model/reply';

const PROBLEMS_TOLD = 10;

export type Advice<Value> =
  | { kind: 'ok'; value: Value }
  | { kind: 'invalid'; problems: Problem[] }
  | { kind: 'failed'; failure: Failure }
  | { kind: 'cutOff' }
  | { kind: 'stopped' };

/** Something to ask a model, and the check that its answer has to pass. */
export interface Question<Value> {
  instructions: string;
  ask: string;
  read: (answer: Json) => Read<Value>;
}

/** Asks for JSON. An answer that fails its check goes back once, with what is wrong with it. */
export async function consult<Value>(
  model: Model,
  { instructions, ask, read }: Question<Value>,
  signal: AbortSignal,
): Promise<Advice<Value>> {
  const messages: Message[] = [{ role: 'user', content: ask }];
  for (let isRepair = false; ; isRepair = true) {
    const request = { instructions, messages: [...messages], tools: [], settings: {} };
    const { text, finish, failure } = await model.complete(request, { signal, onDelta() {} });
    if (signal.aborted) return { kind: 'stopped' };
    if (failure) return { kind: 'failed', failure };
    if (finish !== 'complete') return { kind: 'cutOff' };
    if (text.trim() === '') return { kind: 'failed', failure: { kind: 'empty', detail: '' } };

    const json = jsonIn(text);
    const answer = json.ok ? read(json.value) : json;
    if (answer.ok) return { kind: 'ok', value: answer.value };
    const problems = answer.problems.slice(0, PROBLEMS_TOLD);
    if (isRepair) return { kind: 'invalid', problems };
    messages.push(
      { role: 'assistant', content: text, calls: [] },
      { role: 'user', content: repairNote(problems) },
    );
  }
}

/** Models wrap JSON in a code fence or in a few words, whatever they are told. */
function jsonIn(reply: string): Read<Json> {
  const text = reply.replace(/^\s*<think>[^]*?<\/think>/, '');
  const fenced = /^```[^\n]*\n([^]*?)^```/m.exec(text)?.[1] ?? text;
  const [open, close] = [fenced.indexOf('{'), fenced.lastIndexOf('}')];
  return readJson(open >= 0 && close > open ? fenced.slice(open, close + 1) : fenced);
}

function repairNote(problems: Problem[]): string {
  const lines = problems.map(
    ({ path, ...cause }) => `- ${formatPath(path) || 'the answer'}: ${JSON.stringify(cause)}`,
  );
  return [
    'That answer failed these checks:',
    ...lines,
    'Send the whole JSON object again, corrected.',
  ].join('\n');
}
