import { Check, Copy, Download, FolderArchive } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { exportCode, type Target } from '../../engine/code/export/exportCode';
import type { CodeTarget } from '../../engine/code/export/features';
import { codeText } from '../../i18n/code';
import { download, fileStem } from '../../storage/download';
import { useDesign } from '../../store/design';
import { showToast } from '../../store/toasts';
import { Button } from '../ui/Button';

// What leaves is made from the design as it is now: the code on the screen may be a moment behind.

function downloadCode(target: Target): void {
  const { code, fileName } = exportCode(useDesign.getState().design, target);
  download(fileName, new Blob([code], { type: 'application/octet-stream' }));
}

async function downloadProject(target: CodeTarget): Promise<void> {
  const { design } = useDesign.getState();
  const { projectZip } = await import('../../engine/code/export/project/projectZip');
  const folder = `${fileStem(design.name)}-${target}`;
  const zip = projectZip(design, target, folder);
  download(`${folder}.zip`, new Blob([zip], { type: 'application/zip' }));
}

function complain(title: string): void {
  showToast({ topic: 'code', tone: 'error', title });
}

export function CodeActions({ target, shown }: { target: Target; shown: string }): ReactElement {
  const [copied, setCopied] = useState<string>();
  const isCopied = copied === shown;

  const copy = async (): Promise<void> => {
    const { code } = exportCode(useDesign.getState().design, target);
    await navigator.clipboard.writeText(code);
    setCopied(code);
  };

  return (
    <div className="flex flex-wrap gap-1.5">
      <Button
        icon={isCopied ? Check : Copy}
        aria-live="polite"
        onClick={() => void copy().catch(() => complain(codeText.copyByHand))}
      >
        {isCopied ? codeText.copied : codeText.copy}
      </Button>
      {target !== 'mermaid' && (
        <Button
          icon={FolderArchive}
          title={codeText.aboutProject}
          onClick={() => void downloadProject(target).catch(() => complain(codeText.projectFailed))}
        >
          {codeText.project}
        </Button>
      )}
      <Button variant="primary" icon={Download} onClick={() => downloadCode(target)}>
        {codeText.download}
      </Button>
    </div>
  );
}
