import { firstExample, firstExampleIn } from '../examples/first';
import { savingText } from '../i18n/saving';
import { EMBED_QUERY, isDesignLink } from '../storage/address';
import { readBookmark } from '../storage/bookmark';
import { listDesigns } from '../storage/designs';
import { findJournals } from '../storage/journal';
import { keepCurrentSaved } from './currentWork';
import { reportCrash } from './crash';
import { useLanguage } from './language';
import { openDesign, openNew } from './openDesign';
import { save, saveAll, useSaving } from './saving';
import { dismissToast, showToast } from './toasts';
import { useView } from './view';

/** Shows the address's link, else what this tab had open, else the first example. */
export async function startUp(): Promise<void> {
  if (new URLSearchParams(location.search).has(EMBED_QUERY)) return openEmbedded();
  keepCurrentSaved((id) => {
    import('./followChat').then(({ followChat }) => followChat(id)).catch(reportCrash);
  });
  useSaving.subscribe(({ fault }, before) => {
    if (fault !== before.fault) reportStorage();
  });
  addEventListener('hashchange', () => void openAddress().catch(reportCrash));

  try {
    if (!(await openWhatIsWanted())) openNew(await firstExampleIn(useLanguage.getState().language));
  } catch (error) {
    openNew(firstExample);
    // If storage is to blame, that write fails too and says so in better words.
    await saveAll();
    if (!useSaving.getState().fault) reportCrash(error);
  }
}

async function openWhatIsWanted(): Promise<boolean> {
  for (const key of findJournals()) {
    const { recoverJournal } = await import('../storage/recoverJournal');
    for (const copy of await recoverJournal(key)) save(copy);
    await saveAll();
  }
  if (await openAddress()) return true;
  const { designId, chatId } = readBookmark();
  if (designId !== undefined && (await openDesign(designId, chatId))) return true;
  for (const { id } of await listDesigns()) if (await openDesign(id)) return true;
  return false;
}

async function openAddress(): Promise<boolean> {
  const { hash, pathname, search } = location;
  if (!isDesignLink(hash)) return false;
  const { openLink } = await import('./linkImport');
  const opened = await openLink(hash);
  // The design is the person's own now, and a reload must not make another copy of it.
  if (location.hash === hash) history.replaceState(null, '', pathname + search);
  return opened;
}

async function openEmbedded(): Promise<void> {
  useView.setState({ readOnly: true });
  addEventListener('hashchange', () => location.reload());
  const { viewLink } = await import('./linkImport');
  await viewLink(location.hash);
}

function reportStorage(): void {
  const { fault } = useSaving.getState();
  if (!fault) return dismissToast('storage');
  const run = (): void =>
    void import('./backup').then(({ exportEverything }) => exportEverything()).catch(reportCrash);
  showToast({
    topic: 'storage',
    tone: 'error',
    title: savingText.failed,
    lines: [savingText.fault[fault], savingText.goOn],
    action: { label: savingText.download, run },
  });
}
