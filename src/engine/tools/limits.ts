export const SCRIPT_SECONDS = 2;
export const SCRIPT_MEGABYTES = 64;
export const SERVER_SECONDS = 30;
/** The most that is read of one response from a tool's server. */
export const RESPONSE_MEGABYTES = 4;

export const SCRIPT_TOO_SLOW = `The script was stopped after ${SCRIPT_SECONDS} seconds. It may hold an endless loop.`;
