import { readDesign } from '../../design/readDesign';
import type { Design } from '../../design/schema';
import { buildDesign } from './build/buildDesign';
import { Draft } from './build/draft';
import { readExportTables } from './build/exportTables';
import { scrubberFor } from './build/secrets';
import { OutOfWork } from './evaluate/machine';
import { Unparsable } from './evaluate/modules';
import { startMachine, sweep } from './evaluate/start';
import { listLosses, placeOf } from './losses';
import { openProject, type OpenProject } from './project';
import type { ImportResult } from './report';
import type { Findings } from './sdks/dialect';
import { IMPORTS_AN_SDK, isFromSdk, sdkLibrary } from './sdks/library';
import { textAt, type SourceFile, type Span } from './syntax/ast';

const MAY_BEAR_ON_AGENTS =
  /agent|swarm|run|handoff|session|invoke|stream|compile|\.tools|\.functions|enabled/i;

/** Reads agents out of source files, without running them. Files that are not source are ignored. */
export async function importCode(files: SourceFile[]): Promise<ImportResult> {
  const project = await openProject(files);
  try {
    return importProject(project);
  } catch (error) {
    if (error instanceof Unparsable) return syntaxError(error.at);
    // The second is the stack running out, on code that is nested thousands deep.
    if (error instanceof OutOfWork || error instanceof RangeError)
      return { ok: false, refusal: { code: 'tooComplex' } };
    throw error;
  }
}

function importProject(project: OpenProject): ImportResult {
  const findings: Findings = { agents: [], runs: [], losses: [], claimed: new Set() };
  const { m, modules } = startMachine({ ...project, isFromSdk }, (machine) =>
    sdkLibrary(machine, findings, project.prompts),
  );
  const draft = new Draft(m, findings);

  const broken: Span[] = [];
  for (const file of project.roots) {
    const parsed = project.parse(file);
    if (parsed.ok || IMPORTS_AN_SDK.test(file.text)) modules.load(file);
    else broken.push(parsed.at);
  }
  const roots = new Set(project.roots);
  sweep(
    m,
    ({ at, code }) =>
      roots.has(at.file) && !findings.claimed.has(code) && MAY_BEAR_ON_AGENTS.test(textAt(at)),
  );
  if (findings.agents.length === 0) {
    if (m.abandoned.length > 0) throw new OutOfWork();
    return broken[0] ? syntaxError(broken[0]) : { ok: false, refusal: { code: 'noAgents' } };
  }

  const built = buildDesign(draft, project.name);
  for (const at of broken) draft.lose('unreadable', at, '', '');
  for (const { code, at, detail } of findings.losses) draft.lose(code, at, '', detail);
  for (const [file, scope] of modules.loaded) {
    Object.assign(built, readExportTables(draft, file, scope));
    const from = file.text.indexOf('\uFFFD');
    if (from >= 0) draft.lose('encoding', { file, from, to: from }, '');
  }
  for (const at of m.abandoned) draft.lose('tooComplex', at, '');
  for (const at of m.unfollowed) draft.lose('unfollowed', at, '');
  for (const at of project.unbuilt(findings.agents.map((agent) => agent.at)))
    draft.lose('notBuilt', at, '');
  const scrub = scrubberFor([...modules.loaded.keys()]);
  const design = readDesign(withoutSecrets(built, scrub, draft));
  if (!design.ok) return { ok: false, refusal: { code: 'design', problems: design.problems } };

  const sdks = [...new Set(findings.agents.flatMap(({ sdk }) => sdk ?? []))];
  const losses = listLosses(draft.losses, (text) => scrub(text, true));
  return { ok: true, design: design.value, report: { sdks, files: modules.loaded.size, losses } };
}

/** Also drops the keys whose value is `undefined`. */
function withoutSecrets(
  design: Design,
  scrub: ReturnType<typeof scrubberFor>,
  draft: Draft,
): unknown {
  const places = new Map<string, Span>(
    draft.roster.members.map(({ name, things }) => [name, things[0].at]),
  );
  const [anywhere] = places.values();
  const references = new Set([
    ...design.agents.map(({ id }) => id),
    ...design.tools.map(({ name }) => name),
  ]);
  let subject = '';
  const owners = new Set<unknown>([...design.agents, ...design.tools]);
  const text = JSON.stringify(
    design,
    function (this: Record<string, unknown>, key, value: unknown) {
      if (this === design) subject = '';
      if (owners.has(this)) subject = String(this.name);
      if (typeof value !== 'string' || references.has(value)) return value;
      const clean = scrub(value, key === 'text' && 'language' in this);
      const at = draft.toolPlaces.get(subject) ?? places.get(subject) ?? anywhere;
      if (clean !== value && at) draft.lose('secret', at, subject, '');
      return clean;
    },
  );
  return JSON.parse(text);
}

function syntaxError(at: Span): ImportResult {
  const { text } = at.file;
  // An error at the very end belongs to the last line that has code on it.
  const from = Math.min(at.from, text.trimEnd().length);
  const start = text.slice(0, from).lastIndexOf('\n') + 1;
  return {
    ok: false,
    refusal: { code: 'syntax', ...placeOf({ ...at, from }), column: from - start + 1 },
  };
}
