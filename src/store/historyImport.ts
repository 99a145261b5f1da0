import { logFromMessages } from '../engine/log/fromMessages';
import { historyText } from '../i18n/history';
import { importText } from '../i18n/importing';
import { readHistory } from '../storage/readHistory';
import { showConversation } from './conversation';
import { useDesign } from './design';
import { describeRefusal, reportRefusal } from './refusals';
import { showToast } from './toasts';
import { showPanel, showTab } from './view';

/** Each list of Chat Completions messages becomes a conversation of the open design. */
export async function importHistoryFiles(files: File[]): Promise<void> {
  for (const file of files) {
    const read = await readHistory(file);
    if (!read.ok) {
      reportRefusal(importText.refused(file.name), describeRefusal(read));
      continue;
    }
    const { design } = useDesign.getState();
    const log = logFromMessages(design, read.value, { follow: true, at: Date.now() });
    if (!log.events.some(({ type }) => type === 'user')) {
      reportRefusal(importText.refused(file.name), [historyText.noUserMessage]);
      continue;
    }
    showConversation(log);
    showTab('design');
    showPanel('chat');
    const hasSystem = read.value.some(({ role }) => role === 'system' || role === 'developer');
    const lines = hasSystem ? [historyText.systemLeftOut] : [];
    showToast({ topic: 'imported', tone: 'info', title: historyText.imported(file.name), lines });
  }
}
