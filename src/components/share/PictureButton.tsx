import { Image } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { shareText } from '../../i18n/share';
import { download, fileStem } from '../../storage/download';
import { Button } from '../ui/Button';
import { Callout } from '../ui/Callout';

export function PictureButton({ name }: { name: string }): ReactElement {
  const [state, setState] = useState<'idle' | 'drawing' | 'failed'>('idle');
  const downloadPicture = async (): Promise<void> => {
    if (state === 'drawing') return;
    setState('drawing');
    try {
      const { canvasToPng } = await import('../canvas/picture');
      download(`${fileStem(name)}.png`, await canvasToPng());
      setState('idle');
    } catch {
      setState('failed');
    }
  };
  return (
    <>
      <Button
        icon={Image}
        aria-busy={state === 'drawing'}
        className="aria-busy:animate-pulse"
        onClick={() => void downloadPicture()}
      >
        {shareText.downloadPicture}
      </Button>
      {state === 'failed' && <Callout tone="error">{shareText.pictureFailed}</Callout>}
    </>
  );
}
