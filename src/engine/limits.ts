export const MAX_FILE_BYTES = 20 * 1024 * 1024;
/** A zip of source may hold much that is never unpacked, such as its dependencies. */
export const MAX_ZIP_BYTES = 10 * MAX_FILE_BYTES;
export const MAX_JSON_DEPTH = 100;
export const MAX_AGENTS = 5000;
export const MAX_HANDOFFS = 50_000;
/** Of groups inside groups, and of agents called as tools. */
export const MAX_NESTING = 8;
/** The most tools that providers accept in one request. */
export const MAX_TOOLS_PER_REQUEST = 128;
export const MAX_RESULT_CHARACTERS = 50_000;
/** Model calls of every kind per message, unless the device sets another number. */
export const DEFAULT_CALL_CAP = 100;
