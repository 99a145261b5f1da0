import { lookalikeOf, refuse, type Problem, type Read } from '../input/problem';
import { readShape } from '../input/readShape';
import { isJsonObject, type JsonObject } from '../json';
import { overLimit } from './overLimit';
import { brokenReferences } from './references';
import { designFile, FORMAT_VERSION, type Design } from './schema';

const PROBLEMS_SHOWN = 5;

/** The one door for designs, whether they come from a file, a link or the database. */
export function readDesign(raw: unknown): Read<Design> {
  if (!isJsonObject(raw) || !resemblesDesign(raw)) return refuse({ code: 'notADesign' });
  if (typeof raw.baton === 'number' && raw.baton > FORMAT_VERSION) {
    return refuse({ code: 'tooNew', version: raw.baton });
  }
  const excess = overLimit(raw);
  if (excess) return { ok: false, problems: [excess] };

  const file = readShape(designFile, raw);
  if (!file.ok) return { ok: false, problems: firstFew(file.problems) };
  const { entry, agents, groups } = file.value;
  const design: Design = {
    ...file.value,
    entry: entry ?? agents[0]?.id ?? '',
    agents: agents.map(named),
    groups: groups.map(named),
  };
  const problems = firstFew(brokenReferences(design));
  return problems.length > 0 ? { ok: false, problems } : { ok: true, value: design };
}

function resemblesDesign(raw: JsonObject): boolean {
  return ['baton', 'agents'].some((key) => lookalikeOf(key, Object.keys(raw)) !== undefined);
}

function named<Item extends { id: string; name?: string }>(item: Item): Item & { name: string } {
  return { ...item, name: item.name ?? item.id };
}

function firstFew(problems: Iterable<Problem>): Problem[] {
  const few: Problem[] = [];
  for (const problem of problems) if (few.push(problem) === PROBLEMS_SHOWN) break;
  return few;
}
