import type { CodeFile, Span } from '../syntax/ast';
import type { Parsed } from '../syntax/tree';
import { newScope, type Machine } from './machine';
import { is, unknown, type Imported, type Scope, type Value } from './values';

export class Unparsable extends Error {
  readonly at: Span;

  constructor(at: Span) {
    super('A file has a syntax error.');
    this.at = at;
  }
}

export interface Project {
  files: CodeFile[];
  parse: (file: CodeFile) => Parsed;
  /** Whether a name from this package is an SDK's, whatever files the project has. */
  isFromSdk: (origin: string, name: string) => boolean;
}

const DEFINITION =
  /^(?:(?:export|async|const|let|def|class|function) +)+([\p{L}\p{N}_$]+)|^([\p{L}\p{N}_]+) *[:=]/gmu;

type Found = { value: Value } | undefined;

/** Finds the file behind an import, also when the files arrived without their folders. */
export class Modules {
  readonly loaded = new Map<CodeFile, Scope>();
  readonly #m: Machine;
  readonly #project: Project;
  readonly #byLastStep: Map<string, CodeFile[]>;
  #definers?: Map<string, CodeFile[]>;
  readonly #resolved = new WeakMap<Imported, Value>();
  /** The look-ups under way, since modules may pass a name round in a circle. */
  readonly #searching = new Set<string>();

  constructor(m: Machine, project: Project) {
    this.#m = m;
    this.#project = project;
    this.#byLastStep = indexBy(project.files, ({ path }) => [stepsOf(path).at(-1) ?? '']);
  }

  load(file: CodeFile): Scope {
    const known = this.loaded.get(file);
    if (known) return known;
    const parsed = this.#project.parse(file);
    if (!parsed.ok) throw new Unparsable(parsed.at);
    const scope = newScope(this.#m);
    this.loaded.set(file, scope);
    this.#m.branches.apart(() => this.#m.execute(parsed.body, scope, { returns: [] }));
    return scope;
  }

  force(value: Value): Value {
    if (!is(value, 'imported') || value.name === undefined) return value;
    if (this.#resolved.has(value)) return this.#resolved.get(value);
    const { module, name, at } = value;
    const found =
      this.exported(value, name) ?? this.#submodule(value, name) ?? this.#anywhere(value, name);
    if (found) this.#resolved.set(value, found.value);
    return found ? found.value : this.#outside(module, name, at);
  }

  exported(from: Imported, name: string): Found {
    if (this.#project.isFromSdk(originOf(from.module, from.at), name)) {
      return { value: this.#outside(from.module, name, from.at) };
    }
    return this.#firstIn(this.#candidates(from.module, from.at), name);
  }

  #outside(module: string, key: string, at: Span): Value {
    const origin = originOf(module, at);
    return this.#m.library.constant(key, origin, at) ?? unknown(at, { origin, key });
  }

  #firstIn(files: CodeFile[], name: string): Found {
    for (const file of files) {
      const search = `${file.text.length} ${file.path} ${name}`;
      if (this.#searching.has(search)) continue;
      this.#searching.add(search);
      try {
        const found = this.#nameIn(this.load(file), name);
        if (found) return found;
      } finally {
        this.#searching.delete(search);
      }
    }
    return undefined;
  }

  #nameIn({ names, wildcards = [] }: Scope, name: string): Found {
    if (names.has(name)) return { value: this.force(names.get(name)) };
    for (const module of wildcards) {
      const found = this.exported(module, name);
      if (found) return found;
    }
    return undefined;
  }

  /** `from package import module`, and `package.module.name`. */
  #submodule({ module, at }: Imported, name: string): Found {
    if (at.file.language !== 'python') return undefined;
    const inner = module.endsWith('.') ? module + name : `${module}.${name}`;
    if (this.#candidates(inner, at).every(({ path }) => stepsOf(path).length === 0))
      return undefined;
    return { value: { kind: 'imported', module: inner, at } };
  }

  /** For a name passed on by an index file that is missing, or that has lost its folder. */
  #anywhere({ module, at }: Imported, name: string): Found {
    const isLocal = /^(\.|[@~]\/)/.test(module) || !at.file.path.includes('/');
    if (!isLocal || name === 'default') return undefined;
    this.#definers ??= indexBy(this.#project.files, ({ text }) =>
      Array.from(text.matchAll(DEFINITION), (match) => match[1] ?? match[2] ?? ''),
    );
    const files = this.#definers.get(name) ?? [];
    return this.#firstIn(
      files.filter((file) => file !== at.file && file.language === at.file.language),
      name,
    );
  }

  /** Best first: the longest match with the import's path, and then the nearest to the importer. */
  #candidates(module: string, { file: importer }: Span): CodeFile[] {
    const isPython = importer.language === 'python';
    if (!isPython && !/^(\.|[@~#]\/|src\/)/.test(module)) return [];
    const path = isPython ? pythonPath(module) : module;
    const folder = importer.path.split('/').slice(0, -1);
    const wanted = stepsOf(path.startsWith('.') ? [...folder, path].join('/') : path);
    const fit = (file: CodeFile): number =>
      sharedSteps(stepsOf(file.path).toReversed(), wanted.toReversed()) * 100 +
      sharedSteps(file.path.split('/'), folder);
    // An index file without its folder has no step left to be known by.
    const files = [wanted.at(-1) ?? '', ''].flatMap((last) => this.#byLastStep.get(last) ?? []);
    this.#m.spend(files.length);
    return [...new Set(files)]
      .filter((file) => file !== importer && file.language === importer.language)
      .map((file) => ({ file, fit: fit(file) }))
      .toSorted((a, b) => b.fit - a.fit)
      .map(({ file }) => file);
  }
}

/** The package that a module belongs to. */
function originOf(module: string, { file }: Span): string {
  if (module.startsWith('.')) return module;
  if (file.language === 'python') return module.split('.')[0] ?? '';
  return module
    .replace(/^node:/, '')
    .split('/', module.startsWith('@') ? 2 : 1)
    .join('/');
}

function pythonPath(module: string): string {
  const dots = /^\.*/.exec(module)?.[0].length ?? 0;
  const rest = module.slice(dots).replaceAll('.', '/');
  return dots === 0 ? rest : `./${'../'.repeat(dots - 1)}${rest}`;
}

function stepsOf(path: string): string[] {
  const steps: string[] = [];
  for (const step of path.replace(/\.(py|[cm]?[jt]sx?)$/i, '').split('/')) {
    if (step === '..') steps.pop();
    else if (step !== '.' && step !== '') steps.push(step);
  }
  return /^(__init__|index)$/.test(steps.at(-1) ?? '') ? steps.slice(0, -1) : steps;
}

function sharedSteps(a: string[], b: string[]): number {
  const differs = a.findIndex((step, index) => step !== b[index]);
  return differs < 0 ? a.length : differs;
}

function indexBy(files: CodeFile[], keysOf: (file: CodeFile) => string[]): Map<string, CodeFile[]> {
  const index = new Map<string, CodeFile[]>();
  for (const file of files) {
    for (const key of new Set(keysOf(file))) {
      if (!index.get(key)?.push(file)) index.set(key, [file]);
    }
  }
  return index;
}
