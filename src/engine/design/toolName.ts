export const LONGEST_TOOL_NAME = 64;
/** Leaves room for the number that tells two tools of one name apart. */
export const LONGEST_TOOL_STEM = 58;

/** The nearest name that every provider accepts. */
export function validToolName(name: string): string {
  return name.replace(/[^\w-]/gu, '_').slice(0, LONGEST_TOOL_NAME) || '_';
}

/** The values of `toolChoice` that are not a tool's name. */
export const TOOL_CHOICE_MODES: string[] = ['auto', 'required', 'none'];
