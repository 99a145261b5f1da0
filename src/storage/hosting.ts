import { EMBED_QUERY } from './address';

/** The page that an address names, without its query, fragment or password. Web pages only. */
export function pageAt(address: string): string | undefined {
  const url = URL.canParse(address) ? new URL(address) : undefined;
  return url && /^https?:$/.test(url.protocol) ? url.origin + url.pathname : undefined;
}

export function embedCode(page: string, fragment: string, title: string): string {
  const source = `${page}?${EMBED_QUERY}${fragment}`;
  return `<iframe src="${escapeAttribute(source)}" title="${escapeAttribute(title)}" width="100%" height="560" loading="lazy" style="border: 1px solid #8884; border-radius: 12px"></iframe>`;
}

const ENTITIES: Record<string, string> = { '&': '&amp;', '"': '&quot;', '<': '&lt;', '>': '&gt;' };

function escapeAttribute(text: string): string {
  return text.replace(/[&"<>]/g, (char) => ENTITIES[char] ?? char);
}
