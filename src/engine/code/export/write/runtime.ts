import type { Language } from './language';

// The files under runtime/ are ordinary source with a few marks, written here as Python has them:
//   #if a b|c !d … #else … #end   kept if a, and b or c, and not d
//   code  #? a                    the same for one line
//   code  #!                      keeps its `async` and `await` in a target that has none
//   #design, #last                what follows comes after the design's own code, and at the end

export interface Runtime {
  imports: string[];
  /** Top-level definitions: before the design's code, after it, and last. */
  sections: [string[], string[], string[]];
}

const DIRECTIVE = /^\s*(?:\/\/)?#(if|else|end|design|last)\b ?(.*)$/;
const CONDITION = /\s+(?:#|\/\/)\? (.+)$/;
const IMPORT = /^(?:import|from) /;

/** The helpers' source for one set of features. */
export function readRuntime(files: string[], features: Record<string, boolean>): Runtime {
  const has = (feature: string): boolean => {
    if (!(feature in features)) throw new Error(`No feature is named ${feature}`);
    return features[feature] === true;
  };
  const holds = (condition: string): boolean =>
    condition
      .split(' ')
      .every((term) => (term.startsWith('!') ? !has(term.slice(1)) : term.split('|').some(has)));
  const runtime: Runtime = { imports: [], sections: [[], [], []] };
  for (const file of files) {
    const lines = keptLines(file, holds).map((line) => (has('async') ? line : synchronous(line)));
    runtime.imports.push(...lines.filter((line) => IMPORT.test(line)));
    const source = lines.filter((line) => !IMPORT.test(line)).join('\n');
    for (const [index, part] of source.split(/^(?:\/\/)?#(?:design|last)$/m).entries()) {
      const blocks = part.split(/\n{2,}(?=\S)/).map((block) => block.trim());
      runtime.sections[index]?.push(...blocks.filter(Boolean));
    }
  }
  return runtime;
}

function keptLines(file: string, holds: (condition: string) => boolean): string[] {
  const open: boolean[] = [];
  const kept: string[] = [];
  for (const line of file.split(/\r?\n/)) {
    const [, directive, argument = ''] = DIRECTIVE.exec(line) ?? [];
    const condition = CONDITION.exec(line)?.[1];
    if (directive === 'if') open.push(holds(argument));
    else if (directive === 'else') open.push(!open.pop());
    else if (directive === 'end') open.pop();
    else if (open.every(Boolean) && (condition === undefined || holds(condition)))
      kept.push(line.replace(CONDITION, ''));
  }
  return kept;
}

function synchronous(line: string): string {
  if (line.endsWith('#!')) return line.slice(0, -2).trimEnd();
  return line.replace(/\b(?:async|await) |\bAsync(?=OpenAI\(|Client)/g, '');
}

const NOT_CODE: Record<Language['id'], RegExp> = {
  python: /#.*|"""(?:\\.|[^\\"]|"(?!""))*"""|\bf?"(?:\\.|[^\\"])*"|"(?:\\.|[^\\"])*"/g,
  typescript: /\/\/.*|\/\*[^]*?\*\/|'(?:\\.|[^\\'])*'|`(?:\\.|[^\\`])*`/g,
};
const INTERPOLATED = { python: /\{[^}]*\}/g, typescript: /(?<!\\)\$\{[^}]*\}/g };

/** The names that a piece of source uses, outside its comments and texts. */
export function namesIn(source: string, { id }: Language): Set<string> {
  const code = source.replace(NOT_CODE[id], (text) =>
    /^(?:f"|`)/.test(text) ? ` ${text.match(INTERPOLATED[id])?.join(' ') ?? ''} ` : ' ',
  );
  return new Set(code.match(/(?<![\w.])[A-Za-z_]\w*\b(?!=[^=]|\?:)|(?<=\.\.\.)\w+/g));
}

/** The name that a top-level block defines. An export has none, so it is always kept. */
export function nameDefinedBy(block: string): string | undefined {
  const defined = /^(?:(?:async )?(?:def|class|function|const|let|type|interface) (\w+)|(\w+) =)/m;
  const isRoot = /^(?:export |set_?tracing)/im.test(block.slice(0, 200));
  return isRoot ? undefined : defined.exec(block)?.slice(1).find(Boolean);
}
