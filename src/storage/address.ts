/** Whether the text is a link to a design, or such a link's fragment. */
export function isDesignLink(text: string): boolean {
  return /^\s*[^\s#{]*#(?:[^#]*&)?d=/.test(text);
}

/** The query of the read-only view. Unlike a field of the fragment, it survives a cut link. */
export const EMBED_QUERY = 'embed';
