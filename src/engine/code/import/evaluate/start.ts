import { textAt, type Span } from '../syntax/ast';
import { Branches } from './branches';
import { call, callBlind } from './calls';
import { evaluate } from './expressions';
import { OutOfWork, type Library, type Machine } from './machine';
import { inherited } from './members';
import { Modules, type Project } from './modules';
import { assign, execute } from './statements';
import { Texts } from './texts';
import { is, unknown, type Class, type Closure } from './values';

/** What one outermost call may spend, besides one step for each character of the project. */
const SHARE_OF_WORK = 300_000;
const SHARES = 10;

export function startMachine(
  project: Project,
  libraryOf: (m: Machine) => Library,
): { m: Machine; modules: Modules } {
  const share = project.files.reduce((sum, { text }) => sum + text.length, SHARE_OF_WORK);
  let left = share * SHARES;
  let floor = 0;
  const m: Machine = {
    evaluate: (expr, scope) => evaluate(m, expr, scope),
    execute: (body, scope, frame) => execute(m, body, scope, frame),
    call: (callee, args, at, site) => call(m, callee, args, at, site),
    assign: (target, value, scope, declares) => assign(m, target, value, scope, declares),
    force: (value) => modules.force(value),
    exported: (module, name) => modules.exported(module, name),
    spend: (work) => {
      if (!(left - work > floor)) throw new OutOfWork();
      left -= work;
    },
    attempt: (at, work) => {
      floor = Math.max(0, left - share);
      try {
        return work();
      } catch (error) {
        if (!(error instanceof OutOfWork) || floor === 0) throw error;
        m.abandoned.push(at);
        return unknown(at);
      } finally {
        floor = 0;
      }
    },
    hasSpareWork: () => left > (share * SHARES) / 2,
    abandoned: [],
    unfollowed: [],
    unread: [],
    repeating: false,
    get library() {
      return library;
    },
    branches: new Branches(),
    texts: new Texts(),
    stack: [],
    defined: [],
    called: new Set(),
    instances: new Map(),
    unsettled: new Set(),
    firstHeld: new Map(),
    writes: [],
    otherWrites: [],
  };
  const library = libraryOf(m);
  const modules = new Modules(m, project);
  return { m, modules };
}

/**
 * Follows the functions and classes that nothing has called, such as factories and request
 * handlers, with unknown arguments. Those that no other code names go first, so that the rest are
 * mostly reached with their real arguments.
 */
export function sweep(m: Machine, matters: (code: Closure | Class) => boolean): void {
  while (m.defined.length > 0) {
    const waiting = m.defined
      .splice(0)
      .filter((each) => !m.called.has(each.code))
      .filter(matters);
    const mentions = new Map<string, number>();
    for (const { at } of waiting) {
      for (const word of new Set(textAt(at).match(/\w+/g)))
        mentions.set(word, (mentions.get(word) ?? 0) + 1);
    }
    const isNamed = ({ code }: Closure | Class): number =>
      Number((mentions.get(code.name) ?? 0) > 1);
    for (const each of waiting.toSorted((a, b) => isNamed(a) - isNamed(b))) {
      if (is(each, 'class')) sweepClass(m, each, matters);
      else if (!m.called.has(each.code) && matters(each)) callPerhaps(m, each, each.at);
    }
  }
}

/** It may never be called, so what it does to agents that are already there is in doubt. */
function callPerhaps(m: Machine, code: Closure, at: Span): void {
  m.branches.until('exit', () => {
    m.branches.guard(at, 'exit');
    callBlind(m, code, at);
  });
}

function sweepClass(m: Machine, type: Class, matters: (code: Closure) => boolean): void {
  const self = m.instances.get(type.code) ?? callBlind(m, type, type.at);
  if (!is(self, 'thing')) return;
  for (const [name, member] of type.fields) {
    if (!is(member, 'closure') || m.called.has(member.code) || !matters(member)) continue;
    const method = inherited(m, type, name, self, type.at)?.value;
    if (is(method, 'closure')) callPerhaps(m, method, member.at);
  }
}
