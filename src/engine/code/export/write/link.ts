import { layOut, list } from './code';
import type { Language } from './language';
import { nameDefinedBy, namesIn } from './runtime';

/** A top-level piece of the program. An optional one is kept only if something uses its name. */
export interface Block {
  source: string;
  optional?: boolean;
}

export interface Linked {
  /** Whole top-level definitions, which add up to the source. */
  pieces: string[];
  /** The modules that it imports. */
  modules: string[];
}

const PYTHON_STANDARD =
  /^(?:asyncio|contextlib|copy|dataclasses|functools|json|os|pathlib|re|sys|typing|unicodedata|urllib)\b/;

/** Joins the blocks, without the helpers and the imports that nothing uses. */
export function link(imports: string[], blocks: Block[], language: Language): Linked {
  const waiting = new Map<string, Block>();
  const kept = new Set<Block>();
  for (const block of blocks) {
    const name = block.optional ? nameDefinedBy(block.source) : undefined;
    if (name === undefined) kept.add(block);
    else waiting.set(name, block);
  }
  const used = new Set<string>();
  for (const { source } of kept) {
    for (const name of namesIn(source, language)) {
      used.add(name);
      const needed = waiting.get(name);
      if (needed) kept.add(needed);
    }
  }

  const modules = usedImports(imports, used);
  const sources = blocks.filter((block) => kept.has(block)).map(({ source }) => source);
  const head = language.id === 'python' ? pythonImports(modules) : typescriptImports(modules);
  return { pieces: spaced([head, ...sources], language), modules: [...modules.keys()] };
}

/** One-line constants stand together, and only definitions get the language's full gap. */
function spaced(sources: string[], { gap }: Language): string[] {
  const isConstant = (source: string): boolean => /^(?:const )?[A-Z_]+\b[^\n]*$/.test(source);
  const isDefinition = (source: string): boolean => /^(?:@|def |async def |class )/.test(source);
  return sources.map((source, index) => {
    const next = sources[index + 1];
    if (next === undefined) return `${source}\n`;
    if (isConstant(source) && isConstant(next)) return `${source}\n`;
    return source + (isDefinition(source) || isDefinition(next) ? gap : '\n\n');
  });
}

/** By module: the names taken from it, or the one name that stands for all of it. */
type Imports = Map<string, Set<string> | string>;

function usedImports(lines: string[], used: Set<string>): Imports {
  const modules: Imports = new Map();
  for (const line of lines) {
    const [, whole, from = whole] = /^import (\w+)(?: from '(.+)';)?$/.exec(line) ?? [];
    if (whole && from && used.has(whole)) modules.set(from, whole);
    const { module, names } =
      (
        /^from (?<module>\S+) import (?<names>.+)/.exec(line) ??
        /^import \{ (?<names>.+) \} from '(?<module>.+)'/.exec(line)
      )?.groups ?? {};
    const wanted = names?.split(', ').filter((name) => used.has(name.replace('type ', '')));
    if (!module || !wanted?.length) continue;
    const earlier = modules.get(module);
    modules.set(module, new Set([...(earlier instanceof Set ? earlier : []), ...wanted]));
  }
  return new Map([...modules].sort(([a], [b]) => (a < b ? -1 : 1)));
}

function pythonImports(modules: Imports): string {
  const groups = [true, false].map((isStandard) => {
    const own = [...modules].filter(([module]) => PYTHON_STANDARD.test(module) === isStandard);
    const lines = own.map(([module, names]) => {
      if (typeof names === 'string') return `import ${module}`;
      const line = layOut(list(`from ${module} import (`, [...names].sort(), ')'), '    ');
      return line.includes('\n') ? line : line.replace(/[()]/g, '');
    });
    const starting = (word: string): string[] => lines.filter((line) => line.startsWith(word));
    return [...starting('import'), ...starting('from')].join('\n');
  });
  return groups.join('\n\n');
}

function typescriptImports(modules: Imports): string {
  const lines = [...modules].map(([module, names]) => {
    if (typeof names === 'string') return `import ${names} from '${module}';`;
    return layOut(list('import { ', [...names].sort(), ` } from '${module}';`), '  ');
  });
  return lines.join('\n');
}
