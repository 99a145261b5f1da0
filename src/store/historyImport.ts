import { logFromMessages } from '../engine/log/fromMessages';
import { receivedLog } from '../engine/log/receivedLog';
import { historyText } from '../i18n/history';
import { readHistory } from '../storage/readHistory';
import { showConversation } from './conversation';
import { useDesign } from './design';
import type { ReadFile, RefusedFile } from './fileImport';
import { describeRefusal } from './refusals';
import { showToast } from './toasts';
import { showPanel, showTab } from './view';

/** Each history becomes a conversation of the open design. */
export function importHistoryFiles(files: ReadFile[]): RefusedFile[] {
  return files.flatMap(({ name, contents }) => {
    const read = readHistory(contents);
    if (!read.ok) return { name, lines: describeRefusal(read) };
    const { design } = useDesign.getState();
    const { messages, leftOut } = read.value;
    const log = logFromMessages(design, messages, { follow: true, at: Date.now() });
    if (!log.events.some(({ type }) => type === 'user'))
      return { name, lines: [historyText.noUserMessage] };
    showConversation(receivedLog(log));
    showTab('design');
    showPanel('chat');
    const hasSystem = messages.some(({ role }) => role === 'system' || role === 'developer');
    const lines = hasSystem ? [historyText.systemLeftOut] : [];
    if (leftOut.length > 0) lines.push(historyText.itemsLeftOut(leftOut));
    showToast({ topic: 'imported', tone: 'info', title: historyText.imported(name), lines });
    return [];
  });
}
