import { refuse, type Read } from '../input/problem';
import { readJson } from '../input/readJson';
import { isJsonObject } from '../json';
import { MAX_FILE_BYTES } from '../limits';
import { mapChanged } from './edits';
import { readDesign } from './readDesign';
import { without } from './removal';
import type { Agent, Design } from './schema';

const STAND_IN = 'stand-in';

/** Copied cards are `{"batonClipboard": <a design>}`. Any program can write to the clipboard. */
export function readClipboard(text: string): Read<Design> {
  if (text.length > MAX_FILE_BYTES) return refuse({ code: 'fileTooLarge' });
  const json = readJson(text);
  if (!json.ok) return json;
  const copied = isJsonObject(json.value) ? json.value.batonClipboard : undefined;
  if (!isJsonObject(copied) || !Array.isArray(copied.agents) || copied.agents.length > 0)
    return readDesign(copied);
  // A design needs an agent, and a copy of empty groups has none.
  const read = readDesign({ ...copied, agents: [{ id: STAND_IN }] });
  return read.ok
    ? { ok: true, value: without(read.value, { holders: [STAND_IN], handoffs: [] }) }
    : read;
}

/** Outside text does not choose what a person pays for: it keeps only the models already in use. */
export function withKnownModels(fragment: Design, design: Design): Design {
  const choiceOf = ({ connection, model }: Agent): string => JSON.stringify([connection, model]);
  const known = new Set(design.agents.map(choiceOf));
  const agents = mapChanged(fragment.agents, (agent) => {
    const { connection, model, ...rest } = agent;
    return (connection || model) && !known.has(choiceOf(agent)) ? rest : agent;
  });
  return agents === fragment.agents ? fragment : { ...fragment, agents };
}
