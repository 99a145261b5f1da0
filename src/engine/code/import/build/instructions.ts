import { either, is, optionsOf, spanOf, type Thing, type Value } from '../evaluate/values';
import { option } from '../sdks/dialect';
import type { Subject } from './effects';

export function instructionsOf({ draft, dialect, name }: Subject, agent: Thing): string {
  const given = option(agent, 'instructions') ?? '';
  const at = spanOf(given, agent.at);
  const texts = optionsOf(given).map((each) => {
    const result = is(each, 'closure')
      ? draft.probe(each, dialect.contextFor(draft.m, each, agent), at).result
      : each;
    return systemTextOf(result) ?? '';
  });
  return draft.template(either(texts, at), at, name);
}

/** LangGraph also takes a system message, or a list of messages that starts with one. */
function systemTextOf(prompt: Value): Value {
  if (is(prompt, 'either')) return either(prompt.options.map(systemTextOf), prompt.at);
  const first = Array.isArray(prompt) ? prompt[0] : prompt;
  if (Array.isArray(first) && first[0] === 'system') return first[1];
  return option(first, 'role') === 'system' ? option(first, 'content') : prompt;
}
