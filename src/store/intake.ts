import { isJsonObject, parseJson } from '../engine/json';
import { messageOf } from '../engine/messageOf';
import { shellText } from '../i18n/shell';
import { isDesignLink } from '../storage/address';
import { looksLikeAgentCode } from '../storage/agentCode';
import { showToast } from './toasts';

// The doors that files and links come in by. The readers behind them load on first use.

export function reportCrash(error: unknown): void {
  const title = shellText.crashed(messageOf(error));
  showToast({ topic: 'import', tone: 'error', title });
}

export function importFiles(files: File[]): void {
  if (files.length === 0) return;
  import('./importAny').then((importing) => importing.importFiles(files)).catch(reportCrash);
}

/** A drop's folders can be opened only while its event lasts, so they are taken at once. */
export function importDropped({ files, items }: DataTransfer): void {
  const entries = [...items].flatMap((item) => item.webkitGetAsEntry() ?? []);
  if (!entries.some((entry) => entry.isDirectory)) return importFiles([...files]);
  import('../storage/folders')
    .then(({ filesInEntries }) => filesInEntries(entries))
    .then(importFiles)
    .catch(reportCrash);
}

/** Takes a link, or what looks like a design or like agents' code, and leaves any other text alone. */
export function importClipboardText(text: string): void {
  if (isDesignLink(text)) {
    import('./links').then(({ openLink }) => openLink(text)).catch(reportCrash);
  } else if (
    (/^\s*(```\w*\s*)?(\{|\/[/*])/.test(text) || looksLikeAgentCode(text)) &&
    !isCanvasClipboard(text)
  ) {
    import('./importAny').then(({ importPasted }) => importPasted(text)).catch(reportCrash);
  }
}

function isCanvasClipboard(text: string): boolean {
  const json = text.includes('batonClipboard') ? parseJson(text) : undefined;
  return isJsonObject(json) && 'batonClipboard' in json;
}
