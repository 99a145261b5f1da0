import type { Guardrail } from '../../../design/schema';
import { functionName } from '../evaluate/members';
import { isWhole } from '../evaluate/texts';
import { calleeOf, is, spanOf, type Value } from '../evaluate/values';
import { option } from '../sdks/dialect';
import type { Span } from '../syntax/ast';
import { excerptAt } from './draft';
import type { Subject } from './effects';
import { instructionsOf } from './instructions';
import type { Member } from './roster';

/** A guardrail, and the agent that it asks, if it asks one. */
export function readGuardrail(
  subject: Subject,
  entry: Value,
  on: Guardrail['on'],
  around: Span,
): { guardrail: Guardrail; judge?: Member } {
  const { draft, dialect } = subject;
  const code = option(entry, 'execute');
  const at = spanOf(entry, around);
  const name = draft.sample(
    option(entry, 'name') ?? (is(code, 'closure') ? functionName(code) : excerptAt(at)),
    at,
  );
  const probe = is(code, 'closure')
    ? draft.probe(code, dialect.contextFor(draft.m, code), at)
    : undefined;

  const [judge] = probe?.runs.flatMap((run) => draft.roster.find(run.agent)) ?? [];
  if (judge) {
    draft.lose('judge', at, name, judge.name);
    const prompt = instructionsOf({ ...subject, name }, judge.things[0]);
    return { guardrail: { kind: 'model', on, prompt }, judge };
  }
  const words = wordsIn(option(probe?.result, 'tripwire_triggered'));
  if (words) {
    draft.lose('keywords', at, name, '');
    return { guardrail: { kind: 'keywords', on, words: [...new Set(words)] } };
  }
  draft.lose('guardrail', at, name, '');
  const note = `// [unresolved: ${name.replace(/\s+/g, ' ')}] It blocks nothing until it is written again here.`;
  return {
    guardrail: {
      kind: 'script',
      on,
      code: `${note}\nfunction check(text, vars) {\n  return false;\n}`,
    },
  };
}

/** The words of a test such as `any(word in text.lower() for word in WORDS)`. */
function wordsIn(test: Value): string[] | undefined {
  const isAny = is(test, 'unknown') && calleeOf(test) === 'any';
  const listed =
    is(test, 'unknown') && test.key === 'some' ? test.parts : is(test, 'either') && test.options;
  const options = isAny ? test.args?.list[0] : listed;
  if (Array.isArray(options)) {
    const all = options.map(wordsIn);
    return all.every((each) => each !== undefined) ? all.flat() : undefined;
  }
  if (!is(test, 'unknown')) return undefined;
  const word =
    calleeOf(test) === 'includes' ? test.args?.list[0] : test.key === 'in' && test.parts?.[0];
  return isWhole(word) ? [word] : undefined;
}
