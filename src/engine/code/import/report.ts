import type { Design } from '../../design/schema';
import type { Problem } from '../../input/problem';
import type { Sdk } from './evaluate/values';

/** Where the design differs from the code. `subject` names the agent or the tool concerned. */
export type LossCode =
  | 'text'
  | 'branch'
  | 'formatted'
  | 'braces'
  | 'name'
  | 'renamed'
  | 'tool'
  | 'hostedTool'
  | 'toolRenamed'
  | 'toolCycle'
  | 'standIn'
  | 'schema'
  | 'handoff'
  | 'agent'
  | 'splitHandoff'
  | 'conditional'
  | 'disabled'
  | 'condition'
  | 'emptyOpens'
  | 'change'
  | 'approval'
  | 'filter'
  | 'effect'
  | 'retyped'
  | 'nested'
  | 'guardrail'
  | 'judge'
  | 'copy'
  | 'encoding'
  | 'keywords'
  | 'option'
  | 'variable'
  | 'notBuilt'
  | 'unfollowed'
  | 'unreadable'
  | 'tooComplex'
  | 'entry'
  | 'secret'
  // What Baton's own export does in its helper code.
  | 'lostFallback'
  | 'lostGroup'
  | 'lostRule'
  | 'lostSensitive'
  | 'lostGuard'
  | 'lostGuardrail';

export interface Place {
  file: string;
  line: number;
}

export interface Loss extends Place {
  code: LossCode;
  subject: string;
  /** A name, or a short piece of the source. */
  detail: string;
}

export interface Report {
  sdks: Sdk[];
  /** How many source files were read. */
  files: number;
  losses: Loss[];
}

type Refusal =
  | ({ code: 'syntax'; column: number } & Place)
  | { code: 'noAgents' | 'tooComplex' }
  | { code: 'design'; problems: Problem[] };

export type ImportResult =
  | { ok: true; design: Design; report: Report }
  | { ok: false; refusal: Refusal };
