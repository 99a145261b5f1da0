import { toOtlp } from '../engine/debug/otlp';
import { outlineOf } from '../engine/debug/outline';
import { namedMessagesOf } from '../engine/log/toMessages';
import { conversationMarkdown } from '../i18n/markdown';
import { shellText } from '../i18n/shell';
import { download, fileStem, jsonFile } from '../storage/download';
import { useConversation } from './conversation';
import { useDesign } from './design';

export type ExportFormat = 'markdown' | 'messages' | 'otlp';

function randomHex(bytes: number): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(bytes)), (byte) =>
    byte.toString(16).padStart(2, '0'),
  ).join('');
}

export function exportConversation(format: ExportFormat): void {
  const { log } = useConversation.getState();
  const title = useDesign.getState().design.name || shellText.untitled;
  const stem = fileStem(title);
  switch (format) {
    case 'markdown':
      return download(
        `${stem}.md`,
        new Blob([conversationMarkdown(title, outlineOf(log))], { type: 'text/markdown' }),
      );
    case 'messages':
      return download(`${stem}.messages.json`, jsonFile(namedMessagesOf(log)));
    case 'otlp':
      return download(`${stem}.otlp.json`, jsonFile(toOtlp(log, randomHex)));
  }
}
