export const LONGEST_TOOL_NAME = 64;

/** The nearest name that every provider accepts. */
export function validToolName(name: string): string {
  return name.replace(/[^\w-]/gu, '_').slice(0, LONGEST_TOOL_NAME) || '_';
}
