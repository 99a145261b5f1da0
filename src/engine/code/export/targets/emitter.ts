import type { Language } from '../write/language';
import type { Writer } from '../writer';

/** What one SDK adds to the shared parts of an export. */
export interface Emitter {
  sdk: string;
  language: Language;
  /** The helpers' source files. */
  runtime: string[];
  /** The design's tools, agents and handoffs, as top-level blocks. */
  write(writer: Writer): string[];
}
