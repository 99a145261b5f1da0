import { memoByIdentity } from '../../memo';
import { baseName, guessLanguage, isPromptFile, isTestFile, languageOf } from './paths';
import { IMPORTS_AN_SDK } from './sdks/library';
import type { CodeFile, Language, SourceFile, Span } from './syntax/ast';
import { parse, type Grammar, type Parsed } from './syntax/tree';

const GRAMMARS: Record<Language, () => Promise<{ grammar: Grammar }>> = {
  python: () => import('./syntax/python'),
  typescript: () => import('./syntax/typescript'),
};

const BUILDS_AN_AGENT =
  /\b(?:(?:Realtime)?Agent(?:\.create)?|create_(?:react_)?agent)(?:\[[\w., ]*\]|<[\w., ]*>)?\(/g;
const WIRES_AGENTS =
  /\.(handoffs|functions)\b|\bRunner\b|\bcreate_swarm\b|\brun_demo_loop\b|\.compile\(checkpointer/;

export interface OpenProject {
  name: string;
  files: CodeFile[];
  /** The files that are read for their own sake. The others are read when one of these needs them. */
  roots: CodeFile[];
  prompts: SourceFile[];
  parse: (file: CodeFile) => Parsed;
  /** The places that look as if they build an agent, other than those that did. */
  unbuilt: (built: Span[]) => Span[];
}

export async function openProject(given: SourceFile[]): Promise<OpenProject> {
  // Both languages read any line break in a string as `\n`.
  const all = given
    .map(({ path, text }) => ({
      path: path.replaceAll('\\', '/'),
      text: text.replace(/^\uFEFF/, '').replace(/\r\n?/g, '\n'),
    }))
    .toSorted((a, b) => a.path.localeCompare(b.path));
  const files = all.flatMap((file) => {
    const language = baseName(file.path).includes('.')
      ? languageOf(file.path)
      : guessLanguage(file.text);
    return language ? { ...file, language } : [];
  });
  const roots = rootsOf(files);
  const grammars = new Map<Language, Grammar>();
  for (const language of new Set(roots.map((file) => file.language))) {
    grammars.set(language, (await GRAMMARS[language]()).grammar);
  }
  const parseOnce = memoByIdentity((file: CodeFile): Parsed => {
    const grammar = grammars.get(file.language);
    if (!grammar) throw new Error(`No file of ${file.language} is being read.`);
    return parse(file, grammar);
  });
  return {
    name: nameOf(roots),
    files,
    roots,
    prompts: all.filter(({ path }) => isPromptFile(path)),
    parse: parseOnce,
    unbuilt: (built) =>
      roots
        .filter(({ text }) => IMPORTS_AN_SDK.test(text))
        .flatMap((file) => unbuiltIn(file, parseOnce(file), built)),
  };
}

function rootsOf(files: CodeFile[]): CodeFile[] {
  const likely = files.filter(
    ({ text }) =>
      IMPORTS_AN_SDK.test(text) || text.search(BUILDS_AN_AGENT) >= 0 || WIRES_AGENTS.test(text),
  );
  const withoutTests = likely.filter(({ path }) => !isTestFile(path));
  // With nothing likely, one file is still parsed, so that a syntax error in it is named.
  return (
    [withoutTests, likely].find(({ length }) => length > 0) ?? (files.length === 1 ? files : [])
  );
}

function unbuiltIn(file: CodeFile, parsed: Parsed, built: Span[]): Span[] {
  const starts = new Set(built.filter((at) => at.file === file).map(({ from }) => from));
  return [...file.text.matchAll(BUILDS_AN_AGENT)].flatMap(({ index, 0: match }) => {
    const before =
      /(?:new +|def +|class +)?[\w.]*$/.exec(
        file.text.slice(Math.max(0, index - 80), index),
      )?.[0] ?? '';
    const isCall = parsed.ok && parsed.isCodeAt(index) && !/^(def|class) /.test(before);
    const isOwn = new RegExp(`def ${match.slice(0, -1).replace(/\W.*/, '')}\\b`).test(
      match.startsWith('create') ? file.text : '',
    );
    return isCall && !isOwn && !starts.has(index - before.length)
      ? { file, from: index, to: index + match.length - 1 }
      : [];
  });
}

/** The folder that holds everything, or else the first file. Code without a path has no name. */
function nameOf(roots: CodeFile[]): string {
  const [first] = roots;
  const folder = first?.path.includes('/') ? first.path.split('/')[0] : undefined;
  if (folder && roots.every(({ path }) => path.startsWith(`${folder}/`))) return folder;
  const main = roots.find(({ text }) => text.search(BUILDS_AN_AGENT) >= 0) ?? first;
  return /^(.*)\.\w+$/.exec(baseName(main?.path ?? ''))?.[1] ?? '';
}
