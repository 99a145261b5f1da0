import { findAgent } from '../../design/graph';
import type { Design } from '../../design/schema';
import { nodeDependencies, pythonRequirements } from './dependencies';
import { featuresOf, type CodeTarget } from './features';
import { NOTE_SENTENCES, notesFor, type Note } from './notes';
import { planOf } from './plan';
import { constants, DEFAULT_MODEL, tables } from './tables';
import { agentsPython } from './targets/agentsPython';
import { agentsTypescript } from './targets/agentsTypescript';
import type { Emitter } from './targets/emitter';
import { langgraph } from './targets/langgraph';
import { mermaid } from './targets/mermaid';
import { swarm } from './targets/swarm';
import { looseScripts } from './unported';
import { comment, type Language } from './write/language';
import { link, type Block } from './write/link';
import { namesIn, readRuntime } from './write/runtime';
import { Writer } from './writer';

export type Target = CodeTarget | 'mermaid';

export const TARGETS: Target[] = [
  'agents-python',
  'agents-typescript',
  'swarm',
  'langgraph',
  'mermaid',
];

export interface Exported {
  code: string;
  /** The code in pieces that can each be parsed alone. */
  pieces: string[];
  language: Language['id'] | 'mermaid';
  /** Never from the design: a file named `agents.py` or `swarm.py` would hide its own SDK. */
  fileName: string;
  /** Where the code differs from the design. */
  notes: Note[];
  /** The modules that the code imports. */
  modules: string[];
}

const EMITTERS: Record<CodeTarget, Emitter> = {
  'agents-python': agentsPython,
  'agents-typescript': agentsTypescript,
  swarm,
  langgraph,
};

const FILE_NAMES = { python: 'main.py', typescript: 'main.ts' };

export function exportCode(design: Design, target: Target): Exported {
  if (target === 'mermaid') {
    const code = mermaid(design);
    const pieces = code.split(/(?<=\n)/);
    return { code, pieces, language: 'mermaid', fileName: 'design.mmd', notes: [], modules: [] };
  }
  const emitter = EMITTERS[target];
  const { language } = emitter;
  const plan = planOf(design);
  const features = featuresOf(plan, target);
  const { imports, sections } = readRuntime(emitter.runtime, features);
  const [before, after, last] = sections;
  const reserved = namesIn([...imports, ...sections.flat()].join('\n'), language);
  const writer = new Writer(plan, target, language, features, reserved);

  const optional = (source: string): Block => ({ source, optional: true });
  const { tools, agents } = emitter.write(writer);
  const heading = (title: string): Block => ({
    source: comment(language.commentMark, `--- ${title} `.padEnd(80, '-')),
  });
  const part = (title: string, sources: string[]): Block[] => {
    const blocks = sources.filter(Boolean).map((source) => ({ source }));
    return blocks.length > 0 ? [heading(title), ...blocks] : [];
  };
  const { pieces, modules } = link(
    imports,
    [
      ...[...constants(writer), ...before].map(optional),
      ...part('Tools', tools),
      ...part('Agents', [...sharedInstructions(writer), ...agents, ...unportedScripts(writer)]),
      ...tables(writer).map(optional),
      heading('Running it'),
      ...[...after, ...last].map(optional),
    ],
    language,
  );
  const notes = notesFor(writer);
  const fileName = FILE_NAMES[language.id];
  const head = comment(language.commentMark, header(design, emitter, modules, notes));
  const all = [`${head}\n\n`, ...pieces];
  return { code: all.join(''), pieces: all, language: language.id, fileName, notes, modules };
}

function sharedInstructions({ design, language, sharedInstructions: shared }: Writer): string[] {
  return [...shared].map(([id, name]) =>
    language.constant(name, language.text(findAgent(design, id)?.instructions ?? '')),
  );
}

function unportedScripts({ plan, language }: Writer): string[] {
  const scripts = language.id === 'python' ? looseScripts(plan) : [];
  return scripts.map(({ owner, code }) =>
    comment('#', `To be ported from JavaScript, for ${owner}:\n${code.trimEnd()}`),
  );
}

/** No design text is in the first two lines, where Python looks for the name of an encoding. */
function header(design: Design, { sdk, language }: Emitter, modules: string[], notes: Note[]) {
  const pinned = Object.entries(nodeDependencies(modules)).map((entry) => entry.join('@'));
  const commands =
    language.id === 'python'
      ? [`pip install ${pythonRequirements(modules).join(' ')}`, 'python main.py']
      : [`npm install ${pinned.join(' ')} tsx`, 'npx tsx main.ts'];
  const differences = notes.map(
    ({ code, subjects }) => `- ${NOTE_SENTENCES[code]}: ${subjects.join(', ')}.`,
  );
  return [
    `A chat program for ${sdk}, exported from Baton.`,
    '',
    ...(design.name ? [`Design: ${design.name}`, ''] : []),
    ...commands.map((command) => `  ${command}`),
    '',
    'It needs OPENAI_API_KEY. OPENAI_BASE_URL picks any other Chat Completions server, and',
    `OPENAI_MODEL a model other than ${DEFAULT_MODEL}.`,
    ...(notes.length > 0 ? ['', 'Where it differs from the design:', ...differences] : []),
  ].join('\n');
}
