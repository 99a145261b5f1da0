import { useState } from 'react';
import type { Design } from '../../../engine/design/schema';
import type { Problem } from '../../../engine/input/problem';
import { problemText } from '../../../i18n/problems';
import { useDesign } from '../../../store/design';

/** Why the last edit was refused, for as long as the design stays as it was then. */
export function useRefusal(): [string | undefined, (problem: Problem | undefined) => void] {
  const [last, setLast] = useState<{ problem: Problem; design: Design }>();
  const stands = useDesign(({ design }) => design === last?.design);
  return [
    stands && last ? problemText.cause(last.problem) : undefined,
    (problem) => setLast(problem && { problem, design: useDesign.getState().design }),
  ];
}
