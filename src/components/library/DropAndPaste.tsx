import { useEffect, useState, type ReactElement } from 'react';
import { topBarText } from '../../i18n/topBar';
import { importClipboardText, importDropped, importFiles } from '../../store/pickDropPaste';

function carriesFiles({ dataTransfer }: DragEvent): boolean {
  return dataTransfer?.types.includes('Files') ?? false;
}

function importPaste({ target, clipboardData }: ClipboardEvent): void {
  const intoText =
    target instanceof Element && target.closest('input:read-write, textarea, [contenteditable]');
  if (intoText || !clipboardData) return;
  if (clipboardData.files.length > 0) importFiles([...clipboardData.files]);
  else importClipboardText(clipboardData.getData('text/plain'));
}

/** Takes files and folders that are dropped anywhere, and files, designs, code and links that are pasted. */
export function DropAndPaste(): ReactElement | null {
  const [hovering, setHovering] = useState(false);

  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    const hover = (event: DragEvent): void => {
      if (!carriesFiles(event)) return;
      // Otherwise the browser leaves the app to show the file.
      event.preventDefault();
      setHovering(event.type === 'dragover');
      if (event.type === 'drop' && event.dataTransfer) importDropped(event.dataTransfer);
    };
    addEventListener('dragover', hover, { signal });
    addEventListener('drop', hover, { signal });
    addEventListener('dragleave', (event) => event.relatedTarget ?? setHovering(false), { signal });
    addEventListener('paste', importPaste, { signal });
    return () => listening.abort();
  }, []);

  if (!hovering) return null;
  return (
    <div className="pointer-events-none fixed inset-2 z-50 grid place-items-center rounded-2xl border-2 border-dashed border-accent bg-accent-soft/85 text-lg font-semibold text-accent">
      {topBarText.dropHere}
    </div>
  );
}
