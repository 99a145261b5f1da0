import type { Library, Machine } from '../evaluate/machine';
import { isWhole } from '../evaluate/texts';
import {
  ingredientsOf,
  optionsOf,
  plays,
  unknown,
  type Arguments,
  type Sdk,
  type Unknown,
  type Value,
} from '../evaluate/values';
import { baseName } from '../paths';
import type { SourceFile, Span } from '../syntax/ast';
import { agentMethod, agentsPython, agentsTypeScript } from './agentsSdk';
import type { Dialect, Findings } from './dialect';
import { langgraph, teamMethod } from './langgraph';
import { swarm } from './swarm';

export const DIALECTS: Record<Sdk, Dialect> = { agentsPython, agentsTypeScript, swarm, langgraph };

export const IMPORTS_AN_SDK: RegExp =
  /^[ \t]*(from|import) +(agents|swarm|langgraph_swarm)\b|['"]@openai\/agents/m;

function dialectFrom(origin: string): Dialect | undefined {
  return Object.values(DIALECTS).find(({ packages }) => packages.test(origin));
}

export function isFromSdk(origin: string, name: string): boolean {
  const dialect = dialectFrom(origin);
  if (!dialect) return false;
  // A project's own `agents.py` may well have a `run` or a `tool`.
  const isCommonWord = /^(run|tool|create)$/.test(name) && dialect !== agentsTypeScript;
  return (
    (dialect.calls.has(name) && !isCommonWord) || /^(Runner|RECOMMENDED_PROMPT_PREFIX)$/.test(name)
  );
}

/** For a snippet that comes without its imports. */
function guessDialect({ file }: Span): Dialect {
  if (file.language === 'typescript') return agentsTypeScript;
  if (/create_(swarm|handoff_tool|react_agent)/.test(file.text)) return langgraph;
  return /\bfunctions *=|\.functions\b|\bSwarm\b/.test(file.text) ? swarm : agentsPython;
}

export function sdkLibrary(m: Machine, findings: Findings, prompts: SourceFile[]): Library {
  const guesses = new Map<Span['file'], Dialect>();
  const dialectOf = (origin: string | undefined, at: Span): Dialect | undefined => {
    if (origin !== '') return dialectFrom(origin ?? '');
    if (!guesses.has(at.file)) guesses.set(at.file, guessDialect(at));
    return guesses.get(at.file);
  };
  return {
    constant: (name, origin, at) => dialectOf(origin, at)?.constants?.get(name),
    call: (callee, args, at, site) => {
      const name = callee.key ?? '';
      const dialect = name.startsWith('run')
        ? runnerOf(callee, args)
        : dialectOf(callee.origin, at);
      const made = dialect?.calls.get(name)?.({
        m,
        sdk: dialect.sdk,
        findings,
        callee,
        args,
        at,
        site,
      });
      return (
        made ??
        (/^read(_text|File|FileSync)?$/.test(name)
          ? promptIn(unknown(at, { of: callee, args }), prompts)
          : undefined)
      );
    },
    method: (self, name) => {
      const call = { m, sdk: self.sdk ?? 'agentsPython', findings };
      return self.sdk === 'langgraph'
        ? teamMethod(call, self, name)
        : agentMethod(call, self, name);
    },
  };
}

/** A runner may be passed in from anywhere, so it is also known by the agent that it is given. */
function runnerOf({ origin = '' }: Unknown, { list, named }: Arguments): Dialect | undefined {
  const given = optionsOf(list[0] ?? named.get('agent') ?? named.get('starting_agent'));
  const sdk = given.find((each) => plays(each, 'agent'))?.sdk;
  return sdk ? DIALECTS[sdk] : dialectFrom(origin);
}

/** The text of a file that came with the code, for `open("triage.md").read()` and its like. */
function promptIn(read: Value, prompts: SourceFile[]): string | undefined {
  const paths = ingredientsOf(read).flatMap((part) => (typeof part === 'string' ? part : []));
  for (const path of paths) {
    const name = baseName(path);
    const files = isWhole(name) ? prompts.filter((file) => baseName(file.path) === name) : [];
    const file =
      files.length > 1
        ? files.find((each) => each.path.endsWith(path.replace(/^[./]+/, '')))
        : files[0];
    if (file) return file.text;
  }
  return undefined;
}
