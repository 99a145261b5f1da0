import { snakeCase } from '../../spelling';
import { is, plays, type Thing } from '../evaluate/values';
import { option, spelledAt } from '../sdks/dialect';
import type { Subject } from './effects';

/** Options that change what a model sees or what happens next, and that a design has no place for. */
const UNSUPPORTED = [
  'prompt',
  'mcp_servers',
  'tool_use_behavior',
  'nest_handoff_history',
  'tool_input_guardrails',
  'tool_output_guardrails',
  'custom_output_extractor',
  'input_builder',
  'return_direct',
  'hooks',
  '**',
];

/** An agent's options that are read, or that have no bearing on a conversation. */
const ACCOUNTED_FOR = new Set(
  `name handoff_description instructions tools functions handoffs input_guardrails output_guardrails
  output_type model model_settings tool_choice parallel_tool_calls reset_tool_choice mcp_config
  handoff_output_type_warning_enabled checkpointer store cache debug version state_schema
  context_schema config_schema`.split(/\s+/),
);

export function reportUnsupported({ draft, name }: Subject, thing: Thing): void {
  const lose = (key: string): void =>
    draft.lose('option', thing.at, name, spelledAt(thing.at, key));
  for (const key of new Set([...UNSUPPORTED, ...othersOf(thing)])) {
    const value = option(thing, key);
    // A list of servers is mostly filled at start-up, by code that is not followed.
    const isSet = Array.isArray(value)
      ? value.length > 0 || key === 'mcp_servers'
      : Boolean(value) && value !== 'run_llm_again';
    if (isSet) lose(key);
  }
  if (option(thing, 'reset_tool_choice') === false) lose('reset_tool_choice');
  if (is(option(thing, 'model_settings'), 'either')) lose('model_settings');
}

function othersOf(thing: Thing): string[] {
  if (plays(thing, 'tool')) return ['input_guardrails', 'output_guardrails'];
  if (thing.role !== 'agent') return [];
  // A subclass has fields of its own, which are no options.
  if (thing.class) return ['voice', 'capabilities'];
  return [...thing.fields.keys()].map(snakeCase).filter((key) => !ACCOUNTED_FOR.has(key));
}
