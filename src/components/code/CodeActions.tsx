import { Download, FolderArchive } from 'lucide-react';
import type { ReactElement } from 'react';
import { exportCode, type Target } from '../../engine/code/export/exportCode';
import type { CodeTarget } from '../../engine/code/export/features';
import { codeText } from '../../i18n/code';
import { download, fileStem } from '../../storage/download';
import { useDesign } from '../../store/design';
import { showToast } from '../../store/toasts';
import { Button } from '../ui/Button';
import { CopyButton } from '../ui/CopyButton';

// A file is made from the design as it is now: the code on the screen may be a moment behind.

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

function reportFailure(): void {
  showToast({ topic: 'code', tone: 'error', title: codeText.projectFailed });
}

export function CodeActions({ target, shown }: { target: Target; shown: string }): ReactElement {
  return (
    <div className="flex flex-wrap gap-1.5">
      <CopyButton label={codeText.copy} text={shown} />
      {target !== 'mermaid' && (
        <Button
          icon={FolderArchive}
          title={codeText.aboutProject}
          onClick={() => void downloadProject(target).catch(reportFailure)}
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
