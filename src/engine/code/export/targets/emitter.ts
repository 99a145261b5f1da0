import type { Language } from '../write/language';
import type { Writer } from '../writer';

/** What one SDK adds to the shared parts of an export. */
export interface Emitter {
  sdk: string;
  language: Language;
  /** The helpers' source files. */
  runtime: string[];
  write(writer: Writer): Written;
}

/** The design as top-level blocks. Empty ones are left out. */
export interface Written {
  tools: string[];
  /** With their handoffs. */
  agents: string[];
}
