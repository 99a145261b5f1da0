import { readDesign } from '../../design/readDesign';
import { FORMAT_VERSION, type Design } from '../../design/schema';
import { refuse, type Read } from '../../input/problem';
import { isJsonObject, type Json } from '../../json';
import type { Question } from './consult';
import { HOW_ROUTING_WORKS, JSON_ONLY } from './outline';
import { readModelCases } from './proposeCases';

const INSTRUCTIONS = `You design a multi-agent system for the task that the user describes. ${HOW_ROUTING_WORKS}

- Use as few agents as the task needs, usually three to six, with remits that do not overlap.
- A description says in one sentence which requests belong with that agent. Instructions say what it does, and when it hands on.
- Give each specialist a handoff back for requests outside its remit.
- "fallback" is the agent who takes over when routing fails.
- A handoff's "context" is what the receiver sees: {"kind": "full"}, {"kind": "last", "count": 4}, {"kind": "text"} (no tool calls) or {"kind": "summary"}. Narrow it where the receiver needs less or should see less.
- Every tool has "kind": "fixed" and a plausible sample "result". Its name has only letters, digits and _. Mark one that spends money or changes data "sensitive": true. Handoffs need no tools.
- Write two cases for each specialist: a message that a real user might send, and the id of the agent who should answer it.
- Write names, descriptions, instructions and cases in the user's language.

${JSON_ONLY}
{
  "name": "…", "entry": "an agent's id", "fallback": "an agent's id",
  "agents": [{"id": "lower_case", "name": "…", "description": "…", "instructions": "…", "tools": ["a tool's name"]}],
  "handoffs": [{"from": "id", "to": "id", "when": "…", "context": {"kind": "full"}}],
  "tools": [{"name": "…", "description": "…", "kind": "fixed", "parameters": {"type": "object", "properties": {}}, "result": "…", "sensitive": false}],
  "cases": [{"name": "…", "message": "…", "agent": "id"}]
}`;

export function draftDesign(task: string): Question<Design> {
  return { instructions: INSTRUCTIONS, ask: task, read: readDraft };
}

function readDraft(raw: Json): Read<Design> {
  if (!isJsonObject(raw)) return refuse({ code: 'notADesign' });
  const { cases = [], ...rest } = raw;
  const read = readDesign({ ...rest, baton: FORMAT_VERSION });
  if (!read.ok) return read;
  const labelled = readModelCases(read.value, Array.isArray(cases) ? cases : [cases]);
  if (!labelled.ok) return labelled;
  // Which model is paid for is the person's choice.
  const agents = read.value.agents.map(({ connection: _name, model: _id, ...agent }) => agent);
  return { ok: true, value: { ...read.value, agents, cases: labelled.value } };
}
