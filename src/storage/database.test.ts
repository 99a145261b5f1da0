import 'fake-indexeddb/auto';
import { deleteDB, openDB } from 'idb';
import { expect, test, vi } from 'vitest';
import type { Design } from '../engine/design/schema';
import type { LogEvent } from '../engine/log/events';
import { designFrom } from '../engine/testing/designs';
import { appendEvents, listConversations, loadRawLog } from './conversations';
import { newId, transact } from './database';
import { listDesigns, loadCopy, loadRawDesign, syncDesign } from './designs';
import { writeJournal } from './journal';
import { recoverJournal } from './recoverJournal';
import { removeDesign } from './removal';
import { chatOf, newCopy, type WorkingCopy } from './workingCopy';

const design = designFrom({ name: 'Desk', agents: [{ id: 'a' }, { id: 'b' }] });
const said = (text: string): LogEvent => ({ type: 'user', at: 1, text });

async function openTab(id: string) {
  const read = await loadCopy(id);
  if (!read?.ok) throw new Error('The design did not open.');
  return read.value;
}

async function twoTabs() {
  const copy = newCopy(design, true);
  await syncDesign(copy);
  return [await openTab(copy.id), await openTab(copy.id)] as const;
}

const edit = (copy: WorkingCopy, change: Partial<Design>) =>
  syncDesign({ ...copy, design: { ...copy.design, ...change } });

test('a write from a tab that is behind keeps what the other tab stored', async () => {
  const [one, other] = await twoTabs();
  await edit(one, { name: 'Renamed' });
  const both = { name: 'Renamed', maxTurns: 3 };
  expect((await edit(other, { maxTurns: 3 }))?.design).toMatchObject(both);
  expect((await openTab(one.id)).design).toMatchObject(both);
});

test('a write that clashes changes nothing', async () => {
  const [one, other] = await twoTabs();
  await edit(one, { name: 'First' });
  expect(await edit(other, { name: 'Second' })).toBeUndefined();
  expect((await openTab(one.id)).design.name).toBe('First');
});

test('a design from a newer Baton is neither opened nor overwritten', async () => {
  const [tab] = await twoTabs();
  await transact('readwrite', async (tx) => {
    const headers = tx.objectStore('designHeaders');
    await headers.put({ ...(await headers.get(tab.id))!, revision: newId() });
    await tx.objectStore('designs').put({ baton: 2 }, tab.id);
  });
  expect(await loadCopy(tab.id)).toMatchObject({ problems: [{ code: 'tooNew' }] });
  expect(await edit(tab, { name: 'Old tab' })).toBeUndefined();
  expect((await loadRawDesign(tab.id))[1]).toEqual({ baton: 2 });
});

test('a write that went through unseen can be repeated with what followed it', async () => {
  const [tab] = await twoTabs();
  await edit(tab, { name: 'Typ' });
  expect((await edit(tab, { name: 'Typed' }))?.design.name).toBe('Typed');

  const chat = chatOf({ designs: {}, events: [said('one')] });
  await appendEvents(tab.id, chat);
  chat.log.events.push(said('two'));
  expect(await appendEvents(tab.id, chat)).toBe(2);
  expect((await loadRawLog(chat.id)).events).toEqual([said('one'), said('two')]);
});

test('a first write that went through unseen is not repeated over another tab’s edits', async () => {
  const closed = newCopy(design, true);
  await syncDesign(closed);
  await edit(await openTab(closed.id), { name: 'Edited since' });
  expect(await syncDesign(closed)).toBeUndefined();
  expect((await openTab(closed.id)).design.name).toBe('Edited since');
});

test('a closed page’s edits are recovered even if its conversation was deleted since', async () => {
  const [tab] = await twoTabs();
  const items = new Map<string, string>();
  vi.stubGlobal('localStorage', {
    setItem: (key: string, text: string) => items.set(key, text),
    getItem: (key: string) => items.get(key) ?? null,
    removeItem: (key: string) => items.delete(key),
  });
  tab.design = { ...design, name: 'Typed last' };
  const events: LogEvent[] = [{ type: 'design', at: 1, hash: 'h' }, said('hello')];
  tab.unsavedChats.add({ ...chatOf({ designs: { h: design }, events }), stored: 1 });
  writeJournal([tab]);
  const [key] = items.keys();
  expect(await recoverJournal(key!)).toEqual([{ ...tab, unsavedChats: new Set() }]);
  expect(items.size).toBe(0);
});

test('events are appended, and only by the tab that has seen them all', async () => {
  const start: LogEvent[] = [{ type: 'design', at: 1, hash: 'h' }, said('hello')];
  const chat = chatOf({ designs: { h: design }, events: start });
  await appendEvents('desk', chat);
  const continued = (text: string) => ({
    ...chatOf({ ...chat.log, events: [...start, said(text)] }),
    id: chat.id,
    stored: 2,
  });
  expect(await appendEvents('desk', continued('first'))).toBe(3);
  expect(await appendEvents('desk', continued('second'))).toBeUndefined();
  expect(await loadRawLog(chat.id)).toEqual({ log: 1, ...continued('first').log });
  const lastWrite = await transact('readonly', (tx) => tx.objectStore('events').get([chat.id, 2]));
  expect(lastWrite).toEqual([said('first')]);
});

test('a deleted design takes its conversations along, and all of it can be put back', async () => {
  const [{ id }] = await twoTabs();
  const chat = chatOf({ designs: { h: design }, events: [{ type: 'design', at: 1, hash: 'h' }] });
  await appendEvents(id, chat);
  const everything = async () => ({
    listed: (await listDesigns()).filter((header) => header.id === id),
    design: (await loadRawDesign(id))[1],
    conversations: await listConversations(id),
    log: await loadRawLog(chat.id),
  });
  const before = await everything();
  const putBack = await removeDesign(id);
  expect(await everything()).toEqual({
    listed: [],
    conversations: [],
    log: { log: 1, designs: {}, events: [] },
  });
  await putBack();
  expect(await everything()).toEqual(before);
});

test('a transaction that throws leaves nothing behind', async () => {
  const failing = transact('readwrite', async (tx) => {
    await tx.objectStore('designs').put(design, 'half');
    throw new DOMException('', 'QuotaExceededError');
  });
  await expect(failing).rejects.toMatchObject({ name: 'QuotaExceededError' });
  expect((await loadRawDesign('half'))[1]).toBeUndefined();
});

test('a database that does not answer is given up on, and used once it does', async () => {
  await deleteDB('baton');
  const stuck = await openDB('baton');
  const deleted = deleteDB('baton');
  vi.useFakeTimers({ toFake: ['setTimeout'] });
  const listing = listDesigns();
  vi.runAllTimers();
  vi.useRealTimers();
  await expect(listing).rejects.toThrow('does not answer');
  stuck.close();
  await deleted;
  expect(await vi.waitFor(listDesigns)).toEqual([]);
});
