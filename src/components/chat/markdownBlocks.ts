const FENCE = /^ {0,3}(`{3,}|~{3,})/;

/**
 * Splits Markdown where a block starts that nothing before it can affect, so that only the last
 * block of a growing reply has to be parsed again.
 */
export function markdownBlocks(text: string): string[] {
  // A definition reaches into other blocks.
  if (/^\[[^\]\n]+\]:/m.test(text)) return [text];
  const blocks: string[] = [];
  let start = 0;
  let offset = 0;
  let fence: string | undefined;
  let afterBlank = false;
  for (const line of text.split('\n')) {
    if (afterBlank && !fence && /^\S/.test(line)) {
      blocks.push(text.slice(start, offset));
      start = offset;
    }
    const marker = FENCE.exec(line)?.[1];
    if (!fence) fence = marker;
    else if (marker?.startsWith(fence) && line.trim() === marker) fence = undefined;
    afterBlank = line.trim() === '';
    offset += line.length + 1;
  }
  return [...blocks, text.slice(start)];
}
