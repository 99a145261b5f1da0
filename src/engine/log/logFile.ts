import * as z from 'zod/mini';
import { logEvent, type LogEvent } from './events';

export const LOG_VERSION = 1;

/** A conversation as links and files hold it. */
export interface LogFile {
  log: typeof LOG_VERSION;
  designs: Record<string, unknown>;
  events: LogEvent[];
}

/** The reader leaves the designs to `readDesign`. The published schema spells them out. */
export function logFile(design: z.ZodMiniType): z.ZodMiniType<LogFile> {
  return z.object({
    log: z.literal(LOG_VERSION),
    designs: z.record(z.string(), design),
    events: z.array(logEvent),
  });
}
