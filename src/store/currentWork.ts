import type { Log } from '../engine/log/events';
import { writeBookmark } from '../storage/bookmark';
import { chatOf, type Chat, type WorkingCopy } from '../storage/workingCopy';
import { showConversation, useConversation } from './conversation';
import { acceptMerged, showDesign, useDesign } from './design';
import { save, saveAll, startSaving } from './saving';
import { useTrust } from './trust';

// Ties what is on the screen to its place in the database, in both directions.

export interface Work {
  copy: WorkingCopy;
  chat: Chat;
}

let current: Work | undefined;
/** Events up to here need no write: they are stored, on their way, or close a cut-off run. */
let eventsSeen = 0;
/** The log that `showWork` is putting on the screen, as against one that the chat starts. */
let arriving: Log | undefined;
let otherTabs: BroadcastChannel | undefined;
let onChatGrown: ((id: string) => void) | undefined;
let announced: string | undefined;

export function currentWork(): Work | undefined {
  return current;
}

export function showWork(copy: WorkingCopy, chat: Chat = chatOf()): void {
  // This stops any run, whose last events still belong to the work that is being left.
  arriving = chat.log;
  showConversation(chat.log);
  arriving = undefined;
  const isAnotherDesign = copy !== current?.copy;
  current = { copy, chat };
  // A run that looks cut off may be going on in another tab, so closing it is no cause to write.
  eventsSeen = chat.log.events.length;
  if (isAnotherDesign) showDesign(copy.design);
  publish(current);
}

export function acceptModels(): void {
  if (!current) return;
  current.copy.modelsAccepted = true;
  publish(current);
  save(current.copy);
}

/** Even if nothing has changed, in case the database has lost it. */
export function saveCurrentWork(): Promise<void> {
  if (current) save(current.copy, eventsSeen > 0 ? current.chat : undefined);
  return saveAll();
}

/** `followChat` hears when another tab has ended a turn of the open conversation. */
export function keepCurrentSaved(followChat: (id: string) => void): void {
  onChatGrown = followChat;
  startSaving({ afterDesign, afterChat });
  useDesign.subscribe(({ design }) => {
    if (!current || design === current.copy.design) return;
    current.copy.design = design;
    save(current.copy);
  });
  useConversation.subscribe(({ log }) => {
    saveNewEvents();
    if (!current || log === current.chat.log || log === arriving) return;
    current.chat = chatOf(log);
    eventsSeen = 0;
    saveNewEvents();
    publish(current);
  });
}

function saveNewEvents(): void {
  if (!current || current.chat.log.events.length === eventsSeen) return;
  eventsSeen = current.chat.log.events.length;
  save(current.copy, current.chat);
}

function afterDesign(copy: WorkingCopy): void {
  const revision = copy.stored?.revision;
  if (revision !== undefined && revision !== announced) {
    announced = revision;
    channel().postMessage({ id: copy.id, revision });
  }
  if (copy !== current?.copy) return;
  if (copy.design !== useDesign.getState().design) acceptMerged(copy.design);
  // A design that was kept apart takes its conversation along.
  if (copy.id !== useTrust.getState().designId && eventsSeen > 0) save(copy, current.chat);
  publish(current);
}

function afterChat({ id, log }: Chat): void {
  if (log.events.at(-1)?.type === 'end') channel().postMessage({ id });
}

function publish({ copy, chat }: Work): void {
  const { id: designId, modelsAccepted } = copy;
  useTrust.setState((trust) =>
    trust.designId === designId && trust.modelsAccepted === modelsAccepted
      ? trust
      : { designId, modelsAccepted },
  );
  writeBookmark({ designId, chatId: chat.id });
  if (copy.stored) channel();
}

/** Opened only once storage has worked, because a browser that blocks the one blocks the other. */
function channel(): BroadcastChannel {
  if (otherTabs) return otherTabs;
  otherTabs = new BroadcastChannel('baton');
  otherTabs.addEventListener(
    'message',
    ({ data }: MessageEvent<{ id: string; revision?: string }>) => {
      if (data.id === current?.chat.id) onChatGrown?.(data.id);
      // A write takes in what other tabs have stored, even when it has nothing to add.
      if (data.id === current?.copy.id && data.revision !== current.copy.stored?.revision) {
        save(current.copy);
      }
    },
  );
  return otherTabs;
}
