import { ClipboardPaste, FileCode, FolderOpen } from 'lucide-react';
import type { ReactElement } from 'react';
import { create } from 'zustand';
import { fromCodeText } from '../../i18n/fromCode';
import { filesInPickedFolder } from '../../storage/folders';
import { reportCrash } from '../../store/crash';
import { useDesign } from '../../store/design';
import { Button } from '../ui/Button';
import { FileButton } from './FileButton';
import { Section } from './Section';

/** It outlives the dialog until a design opens, so that code which was refused can be corrected. */
const usePasted = create((): { code?: string } => ({}));

useDesign.subscribe(({ opened }, before) => {
  if (opened !== before.opened) setCode(undefined);
});

function setCode(code: string | undefined): void {
  usePasted.setState({ code });
}

export function FromCode({ onChosen }: { onChosen: () => void }): ReactElement {
  const { code } = usePasted();
  const open = (): void => {
    import('../../store/fileImport')
      .then(({ importPastedCode }) => importPastedCode(code ?? ''))
      .catch(reportCrash);
    onChosen();
  };
  return (
    <Section title={fromCodeText.title} hint={fromCodeText.about}>
      <div className="flex flex-wrap gap-2">
        <FileButton label={fromCodeText.files} onChosen={onChosen}>
          <FileCode size={16} aria-hidden />
          {fromCodeText.files}
        </FileButton>
        <FileButton
          label={fromCodeText.folder}
          fromFolder={filesInPickedFolder}
          onChosen={onChosen}
        >
          <FolderOpen size={16} aria-hidden />
          {fromCodeText.folder}
        </FileButton>
        <Button
          icon={ClipboardPaste}
          aria-expanded={code !== undefined}
          onClick={() => setCode(code === undefined ? '' : undefined)}
        >
          {fromCodeText.paste}
        </Button>
      </div>
      {code !== undefined && (
        <>
          <textarea
            ref={focusOnMount}
            aria-label={fromCodeText.code}
            value={code}
            rows={8}
            spellCheck={false}
            onChange={({ target }) => setCode(target.value)}
            className="control font-mono text-xs"
          />
          <Button variant="primary" className="self-end" disabled={!code.trim()} onClick={open}>
            {fromCodeText.open}
          </Button>
        </>
      )}
    </Section>
  );
}

function focusOnMount(field: HTMLTextAreaElement | null): void {
  field?.focus();
}
