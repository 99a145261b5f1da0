import { isJsonObject, parseJson } from '../engine/json';
import { isDesignLink } from '../storage/address';
import { looksLikeAgentCode } from '../storage/agentCode';
import { reportCrash } from './crash';

// Takes what is picked, dropped or pasted. The importers load on first use.

export function importFiles(files: File[]): void {
  if (files.length === 0) return;
  import('./fileImport').then(({ importInTurn }) => importInTurn(files)).catch(reportCrash);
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

/** Takes a link, or what looks like JSON or like agents' code, and leaves any other text alone. */
export function importClipboardText(text: string): void {
  if (isDesignLink(text)) {
    import('./linkImport').then(({ openLink }) => openLink(text)).catch(reportCrash);
  } else if (
    (/^\s*(```\w*\s*)?(\[?\s*\{|\/[/*])/.test(text) || looksLikeAgentCode(text)) &&
    !isCanvasClipboard(text)
  ) {
    import('./fileImport').then(({ importPasted }) => importPasted(text)).catch(reportCrash);
  }
}

function isCanvasClipboard(text: string): boolean {
  const json = text.includes('batonClipboard') ? parseJson(text) : undefined;
  return isJsonObject(json) && 'batonClipboard' in json;
}
