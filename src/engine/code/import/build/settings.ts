import type { Agent, Settings } from '../../../design/schema';
import { snakeCase } from '../../spelling';
import { isWhole } from '../evaluate/texts';
import { calleeOf, is, optionsOf, spanOf, type Thing, type Value } from '../evaluate/values';
import { countIn, option } from '../sdks/dialect';
import type { Subject } from './effects';

const KNOWN = /^(temperature|max_tokens|parallel_tool_calls|reasoning|tool_choice)$/;

export function modelAndSettings(
  subject: Subject,
  agent: Thing,
): Pick<Agent, 'model' | 'settings'> {
  const given = option(agent, 'model_settings');
  // Swarm keeps its settings on the agent, and LangGraph on the model.
  const read = (name: string): Value =>
    [given, agent, option(agent, 'model')]
      .map((each) => option(each, name))
      .find((value) => value !== undefined);
  const [temperature, parallel] = [read('temperature'), read('parallel_tool_calls')];
  const word = (value: Value): string | undefined =>
    isWhole(value) && value.trim() ? value : undefined;
  const settings: Settings = {
    temperature: typeof temperature === 'number' && temperature >= 0 ? temperature : undefined,
    maxTokens: countIn(read('max_tokens')),
    parallelToolCalls: typeof parallel === 'boolean' ? parallel : undefined,
    reasoning: word(option(read('reasoning'), 'effort') ?? read('reasoning_effort')),
    toolChoice: word(read('tool_choice')),
  };
  const keys = is(given, 'thing')
    ? given.fields.keys()
    : is(given, 'unknown') && (given.args?.named.keys() ?? ['model_settings']);
  for (const key of keys || []) {
    const isLost =
      !KNOWN.test(snakeCase(key)) || (is(option(given, key), 'unknown') && key !== 'reasoning');
    if (isLost) subject.draft.lose('option', spanOf(given, agent.at), subject.name, key);
  }
  const isSet = Object.values(settings).some((value) => value !== undefined);
  return { model: modelName(option(agent, 'model')), settings: isSet ? settings : undefined };
}

/** From a name, a client made with one, or the default of an environment variable. Never an address. */
function modelName(model: Value): string | undefined {
  const last = optionsOf(model).at(-1);
  if (isWhole(last))
    return /^[\w.@:/-]+$/.test(last) && !last.includes('//')
      ? last.replace(/^openai:/, '')
      : undefined;
  if (!is(last, 'unknown') || !last.args) return undefined;
  const { list } = last.args;
  if (/^(getenv|get)$/.test(calleeOf(last) ?? '')) return modelName(list[1]);
  if (calleeOf(last)?.startsWith('bind') && is(last.of, 'unknown')) return modelName(last.of.of);
  if (calleeOf(last) === 'aisdk') return modelName(list[0]);
  const isClient = /model|chat|openai/i.test(calleeOf(last) ?? '');
  return modelName(
    option(last, 'model') ??
      option(last, 'model_name') ??
      (isClient ? list.find(isWhole) : undefined),
  );
}
