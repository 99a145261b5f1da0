import type { Path } from '../../input/problem';
import type { Json } from '../../json';

export type SchemaFault =
  | 'notAnObjectSchema'
  | 'notASchema'
  | 'unknownType'
  | 'notAList'
  | 'notANumber'
  | 'badPattern'
  | 'badReference';

/** The fields without which a tool or a rule can do nothing. */
export type Essential = 'code' | 'url' | 'server' | 'words' | 'prompt' | 'text' | 'order';

/** Holders are given by id, and tools and variables by name. */
type Flaw =
  | {
      code: 'unguarded';
      tools: string[];
      /** From the entry to whoever can use the tools. `undefined` stands for steps left out. */
      trail: (string | undefined)[];
      /** Why nobody is asked on the way in. */
      because: 'entry' | 'waived' | 'heldIndirectly';
    }
  | { code: 'unknownKey'; key: string; lookalike: string | undefined; guard: boolean }
  | { code: 'badSchema'; fault: SchemaFault; where: Path }
  | {
      code: 'undefinedRequirement' | 'missingVariable' | 'caseStrayName';
      name: string;
      lookalike?: string;
    }
  | { code: 'missingTool'; name: string; exists: boolean }
  | {
      code: 'missingAgent' | 'missingChoice' | 'caseMissingAgent' | 'caseMissingTool';
      name: string;
    }
  | { code: 'changesType' | 'falseAsText'; name: string }
  | { code: 'fallbackUnguarded'; from: string; to: string }
  | { code: 'unfinished'; field: Essential }
  | { code: 'missingHandoff'; to: string }
  | { code: 'alikeTargets'; targets: string[]; undescribed: boolean }
  | { code: 'unreachable' | 'noWayBack' | 'emptyInstructions' | 'emptyGroup' };

export type Fix =
  | { code: 'renameKey'; to: string; value: Json }
  | { code: 'removeKey' | 'askOnCrossing' }
  | { code: 'askAtEachCall'; tools: string[] }
  | { code: 'addHandoff'; from: string; to: string }
  | { code: 'giveTool' | 'defineVariable'; name: string };

/** Something that is likely to be a mistake, and the place in the design where it is mended. */
export type Finding = Flaw & { path: Path; fix?: Fix };

/** A guard that is missing, or that does not do what its writer meant. */
export function isDanger(finding: Finding): boolean {
  if (finding.code === 'unknownKey') return finding.guard;
  return finding.code === 'unguarded' || finding.code === 'falseAsText';
}
