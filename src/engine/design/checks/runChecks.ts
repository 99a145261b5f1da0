import type { Design } from '../schema';
import { alikeTargets } from './alikeTargets';
import { isDanger, type Finding } from './finding';
import { blanks, danglingNames } from './looseEnds';
import { missingMentions } from './missingMentions';
import { openGates } from './openGates';
import { deadEnds, unreachable } from './reach';
import { unusableSchemas } from './schemas';
import { unguardedTools } from './unguarded';
import { unknownKeys } from './unknownKeys';

const CHECKS: ((design: Design) => Iterable<Finding>)[] = [
  unknownKeys,
  unguardedTools,
  openGates,
  unusableSchemas,
  danglingNames,
  unreachable,
  missingMentions,
  deadEnds,
  alikeTargets,
  blanks,
];

/** Everything that is likely to be a mistake in a readable design, the worst first. */
export function runChecks(design: Design): Finding[] {
  const findings = CHECKS.flatMap((check) => [...check(design)]);
  return [...findings.filter(isDanger), ...findings.filter((finding) => !isDanger(finding))];
}
