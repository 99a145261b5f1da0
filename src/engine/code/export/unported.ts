import { nameOf } from '../../design/graph';
import type { Design, Handoff } from '../../design/schema';
import type { Plan } from './plan';

/** A script outside the tools, and what it belongs to. */
export interface Script {
  of: 'scriptHandoff' | 'scriptGuardrail' | 'scriptSelector' | 'scriptStop';
  owner: string;
  code: string;
}

export function edgeName(design: Design, { from, to }: Handoff): string {
  return `${nameOf(design, from)} → ${nameOf(design, to)}`;
}

/** The scripts that Python cannot run and that have no function to stand in. */
export function looseScripts({ design, edges }: Plan): Script[] {
  const scripts: Script[] = [];
  const add = (of: Script['of'], owner: string, code: string): void =>
    void scripts.push({ of, owner, code });
  for (const { handoff } of edges)
    if (handoff.code?.trim()) add('scriptHandoff', edgeName(design, handoff), handoff.code);
  for (const [index, guardrail] of design.guardrails.entries())
    if (guardrail.kind === 'script')
      add('scriptGuardrail', `guardrail ${index + 1}`, guardrail.code);
  for (const { name, selector, stop } of design.groups) {
    if (selector.kind === 'script') add('scriptSelector', name, selector.code);
    for (const rule of stop) if (rule.kind === 'script') add('scriptStop', name, rule.code);
  }
  return scripts;
}
