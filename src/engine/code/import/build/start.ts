import { reachableFrom } from '../../../design/graph';
import type { Agent, Design } from '../../../design/schema';
import { valueAt, type Json, type JsonObject } from '../../../json';
import { DEFAULT_CALL_CAP } from '../../../limits';
import { isWhole, toJson } from '../evaluate/texts';
import { is, optionsOf, plays, type Thing, type Value } from '../evaluate/values';
import { option, type Run } from '../sdks/dialect';
import { DIALECTS } from '../sdks/library';
import { textAt } from '../syntax/ast';
import type { Draft } from './draft';
import { reportDifferingGates } from './gates';
import type { Member } from './roster';
import { withSettledTypes } from './variableTypes';

const SOUNDS_LIKE_AN_ENTRY =
  /triage|router|orchestrat|coordinat|supervis|manager|greet|recept|front|main/i;
const KEEPS_THE_AGENT = /last_?agent|current_?agent|active_?agent|\.agent\b/i;

type Start = Pick<Design, 'entry' | 'resume' | 'maxTurns' | 'variables'>;

/** How a conversation starts and goes on: from the run calls, or else from the graph. */
export function startOf(draft: Draft, agents: Agent[]): Start {
  const { runs } = draft.findings;
  const ids = new Set(agents.map(({ id }) => id));
  const members = draft.roster.members.filter(({ id }) => ids.has(id));
  const startersOf = (run: Run): Member[] =>
    draft.roster
      .find(
        is(run.agent, 'unknown') ? draft.m.firstHeld.get(run.holder ?? '') : run.agent,
        run.sdk === 'langgraph' ? run.at : undefined,
      )
      .filter(({ id }) => ids.has(id));
  // A call that may start with any of several agents is resuming, and names the entry last if at all.
  const sure = runs
    .map(startersOf)
    .filter(({ length }) => length === 1)
    .flat();
  const entry = widest(draft, agents, sure.length > 0 ? [...new Set(sure)] : members);
  if (!entry) return { entry: '', resume: 'last', maxTurns: DEFAULT_CALL_CAP, variables: {} };
  const [thing] = entry.things;
  if (sure.length === 0 && members.length > 1) draft.lose('entry', thing.at, entry.name, '');

  const own = runs.filter((run) => {
    const starters = startersOf(run);
    return starters.length === 0 || starters.includes(entry);
  });
  const limits = own.flatMap(({ maxTurns }) => maxTurns ?? []);
  const usual = DIALECTS[thing.sdk ?? 'agentsPython'].maxTurns;
  const isRealtime = /^[\w. ]*RealtimeAgent/.test(textAt(thing.at));
  return {
    entry: entry.id,
    resume: resumes(draft, own) ? 'last' : 'entry',
    maxTurns:
      limits.find((limit) => limit !== usual) ??
      limits[0] ??
      (own.length > 0 || isRealtime ? undefined : usual) ??
      DEFAULT_CALL_CAP,
    variables: variablesOf(draft, own),
  };
}

/** The candidate that reaches the most agents. */
function widest(draft: Draft, agents: Agent[], candidates: Member[]): Member | undefined {
  const next = new Map(
    agents.map(({ id, tools }) => [
      id,
      tools.flatMap((name) => {
        const tool = draft.tools.get(name);
        return tool?.kind === 'agent' ? tool.agent : [];
      }),
    ]),
  );
  for (const { from, to } of draft.handoffs) next.get(from)?.push(to);
  const after = (id: string): string[] => next.get(id) ?? [];
  const likeliest = candidates.toSorted(
    (a, b) =>
      Number(SOUNDS_LIKE_AN_ENTRY.test(b.name)) - Number(SOUNDS_LIKE_AN_ENTRY.test(a.name)) ||
      after(b.id).length - after(a.id).length,
  );
  // Whoever is reached by an earlier candidate cannot reach more than it does.
  const covered = new Set<string>();
  let best: { member?: Member; size: number } = { size: 0 };
  for (const member of likeliest) {
    if (covered.has(member.id)) continue;
    const reached = reachableFrom(member.id, after);
    for (const id of reached) covered.add(id);
    if (reached.size > best.size) best = { member, size: reached.size };
  }
  return best.member;
}

function resumes({ m }: Draft, runs: Run[]): boolean {
  const settled = runs.findLast((run) => run.resumes !== undefined);
  if (settled || runs.length === 0) return settled?.resumes ?? true;
  return runs.some(({ agent, holder, at }) => {
    if (holder !== undefined && m.unsettled.has(holder)) return true;
    const isFixed = optionsOf(agent).length === 1 && plays(agent, 'agent');
    return !isFixed && (m.unsettled.size > 0 || KEEPS_THE_AGENT.test(at.file.text));
  });
}

/** What a run is given, or else the instance that has the fields which the agents read. */
function contextOf(draft: Draft, runs: Run[]): Thing | undefined {
  const inner = (each: Value): Value => option(each, 'variables') ?? each;
  const read = namesRead(draft);
  const passed = runs.flatMap(({ context }) => optionsOf(context));
  const fitting = [...draft.m.instances.values()]
    .map(inner)
    .filter(
      (each) => is(each, 'thing') && !each.role && read.some((name) => each.fields.has(name)),
    );
  return [...passed.map(inner), ...fitting]
    .filter((each) => is(each, 'thing'))
    .find(({ fields }) => fields.size > 0);
}

/** Of a context that also holds clients, histories and the like, only what the design uses is kept. */
function variablesOf(draft: Draft, runs: Run[]): JsonObject {
  const { m, reads, handoffs, tools } = draft;
  const context = contextOf(draft, runs);
  const written = [...handoffs, ...tools.values()].flatMap(({ set = {} }) => Object.keys(set));
  const used = new Set([...namesRead(draft), ...written.map(firstStep)]);
  const fields = [...(context?.fields ?? [])].map(([name, value]) => {
    let isKnown = true;
    const gap = (part: Value): Json => {
      isKnown &&= isWhole(part);
      return isWhole(part) ? part : null;
    };
    const json = toJson(value, gap, m.spend);
    return { name, json, isKnown };
  });
  const isPlain = fields.every(({ isKnown }) => isKnown);
  const kept = fields.filter(({ name }) => isPlain || used.has(name));
  for (const { name, isKnown } of kept)
    if (context && !isKnown) draft.lose('variable', context.at, name, '');
  const given = recordOf(kept.map(({ name, json }) => [name, json]));
  const missing = [...reads].filter(([name]) => valueAt(given, name) === undefined);
  reportDifferingGates(draft, context);
  return withSettledTypes(draft, given, recordOf(missing));
}

function recordOf(entries: [string, Json][]): JsonObject {
  return Object.fromEntries(entries.filter(([name]) => name !== '__proto__'));
}

function namesRead({ m, reads }: Draft): string[] {
  return [...reads.keys(), ...m.texts.filledLater].map(firstStep);
}

function firstStep(name: string): string {
  return name.split('.')[0] ?? '';
}
