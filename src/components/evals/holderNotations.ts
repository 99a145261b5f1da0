import { findTool, holdersOf, nameOf } from '../../engine/design/graph';
import type { Design } from '../../engine/design/schema';
import { holderMeant } from '../../engine/evals/import/holderNames';
import { refuse } from '../../engine/input/problem';
import type { Notation } from '../inspector/fields/useDraft';

// A case holds ids, which no screen shows, so its lists are shown and typed as names.

const SEPARATOR = /[,，→]/;

function itemsIn(text: string): string[] {
  return text.split(SEPARATOR).flatMap((item) => item.trim() || []);
}

function holderTyped(design: Design, typed: string): ReturnType<typeof holderMeant> {
  const named = holdersOf(design).find(({ name }) => name === typed);
  return named?.id ?? holderMeant(design, typed);
}

/** The id stands in for a name that would fall apart in a list. */
function shown(design: Design, id: string): string {
  const name = nameOf(design, id);
  return SEPARATOR.test(name) ? id : name;
}

export function pathNotation(design: Design): Notation<string[]> {
  return {
    write: (ids) => ids.map((id) => shown(design, id)).join(', '),
    read(text) {
      const ids: string[] = [];
      for (const name of itemsIn(text)) {
        const meant = holderTyped(design, name);
        const lookalike =
          typeof meant === 'object' && 'lookalike' in meant ? meant.lookalike : undefined;
        if (typeof meant !== 'string')
          return refuse({ code: 'unknown', what: 'holderName', name, lookalike });
        ids.push(meant);
      }
      return { ok: true, value: ids };
    },
    allOrNothing: true,
  };
}

/** Tools and handoff tools go by their own names, and stay as they are. */
export function denyNotation(design: Design): Notation<string[]> {
  const stored = (name: string): string => {
    const meant = findTool(design, name) ? name : holderTyped(design, name);
    return typeof meant === 'string' ? meant : name;
  };
  return {
    write: (names) =>
      names.map((name) => (findTool(design, name) ? name : shown(design, name))).join(', '),
    read: (text) => ({ ok: true, value: itemsIn(text).map(stored) }),
  };
}
