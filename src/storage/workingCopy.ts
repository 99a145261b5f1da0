import type { Design } from '../engine/design/schema';
import type { Log } from '../engine/log/events';
import { newId } from './database';

/** What the database held of a design when this tab last read or wrote it. */
export interface Stored {
  design: Design;
  revision: string;
}

/** A design as one tab has it. Changed in place. */
export interface WorkingCopy {
  id: string;
  design: Design;
  modelsAccepted: boolean;
  stored?: Stored;
  /** Names the next write in advance, so that repeating it after a reload does no harm. */
  nextRevision: string;
  /** Its conversations that have events still to be stored. */
  unsavedChats: Set<Chat>;
}

/** A conversation as one tab has it. Changed in place. */
export interface Chat {
  id: string;
  log: Log;
  /** How many of the log's events the database has. */
  stored: number;
  nextRevision: string;
}

export function newCopy(design: Design, modelsAccepted: boolean): WorkingCopy {
  return { id: newId(), design, modelsAccepted, nextRevision: newId(), unsavedChats: new Set() };
}

export function chatOf(log: Log = { designs: {}, events: [] }): Chat {
  return { id: newId(), log, stored: 0, nextRevision: newId() };
}
