import type { Language } from './syntax/ast';

const NOT_OWN_CODE =
  /(^|\/)(node_modules|site-packages|dist-packages|__pycache__|__MACOSX|v?env|dist|build|coverage|\.[^/.][^/]*)\//;

/** Dependencies, virtual environments, build output and hidden folders. */
export function isInSkippedFolder(path: string): boolean {
  return NOT_OWN_CODE.test(path);
}

export function languageOf(path: string): Language | undefined {
  if (/\.py$/i.test(path)) return 'python';
  return /(?<!\.d|\.min)\.([cm]?[jt]s|[jt]sx)$/i.test(path) ? 'typescript' : undefined;
}

/** A file that the code may read its instructions from. */
export function isPromptFile(path: string): boolean {
  return /\.(md|txt|prompt)$/i.test(path);
}

export function isTestFile(path: string): boolean {
  return /(^|\/)(tests?\/|__tests__\/|test_[^/]*$|conftest\.py$)|[._](test|spec)\.\w+$/.test(path);
}

export function baseName(path: string): string {
  return path.slice(path.lastIndexOf('/') + 1);
}

/** For code that arrives without a file name. */
export function guessLanguage(text: string): Language {
  const sign =
    /^[ \t]*(?:(from [\w.]+ import |(?:async )?def \w+\(|import [\w.]+(?: as \w+)?\s*$|\w+ = \w+(?:\[\w+\])?\()|import [^\n]*[{'"]|(?:export |const |let )[^\n]*=|\/\/|\/\*)/m;
  const match = sign.exec(text);
  return match && !match[1] ? 'typescript' : 'python';
}
