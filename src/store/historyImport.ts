import { readShape } from '../engine/input/readShape';
import { isJsonObject, parseJson } from '../engine/json';
import { logFromMessages } from '../engine/log/fromMessages';
import { wireMessages } from '../engine/log/wireMessages';
import { historyText } from '../i18n/history';
import { importText } from '../i18n/importing';
import { showConversation } from './conversation';
import { useDesign } from './design';
import { describeProblems, reportRefusal } from './refusals';
import { showToast } from './toasts';
import { showPanel, showTab } from './view';

/** Each list of Chat Completions messages becomes a conversation of the open design. */
export async function importHistoryFiles(files: File[]): Promise<void> {
  for (const file of files) {
    const json = parseJson(await file.text());
    const read = readShape(wireMessages, isJsonObject(json) ? json.messages : json);
    if (!read.ok || !read.value.some(({ role }) => role === 'user')) {
      const lines = read.ok ? [historyText.noUserMessage] : describeProblems(read.problems);
      reportRefusal(importText.refused(file.name), lines);
      continue;
    }
    const { design } = useDesign.getState();
    showConversation(logFromMessages(design, read.value, { follow: true, at: Date.now() }));
    showTab('design');
    showPanel('chat');
    const hasSystem = read.value.some(({ role }) => role === 'system' || role === 'developer');
    const lines = hasSystem ? [historyText.systemLeftOut] : [];
    showToast({ topic: 'imported', tone: 'info', title: historyText.imported(file.name), lines });
  }
}
