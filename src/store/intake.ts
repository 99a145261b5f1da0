import { isJsonObject, parseJson } from '../engine/json';
import { shellText } from '../i18n/shell';
import { isDesignLink } from '../storage/address';
import { showToast } from './toasts';

// The doors that files and links come in by. The readers behind them load on first use.

export function reportCrash(error: unknown): void {
  const title = shellText.crashed(error instanceof Error ? error.message : String(error));
  showToast({ topic: 'import', tone: 'error', title });
}

export function importFiles(files: File[]): void {
  if (files.length === 0) return;
  import('./importAny').then((importing) => importing.importFiles(files)).catch(reportCrash);
}

/** Takes a link or what looks like a design, and leaves any other text alone. */
export function importClipboardText(text: string): void {
  if (isDesignLink(text)) {
    import('./links').then(({ openLink }) => openLink(text)).catch(reportCrash);
  } else if (/^\s*(```\w*\s*)?(\{|\/[/*])/.test(text) && !isCanvasClipboard(text)) {
    import('./importAny').then(({ importPasted }) => importPasted(text)).catch(reportCrash);
  }
}

function isCanvasClipboard(text: string): boolean {
  const json = text.includes('batonClipboard') ? parseJson(text) : undefined;
  return isJsonObject(json) && 'batonClipboard' in json;
}
