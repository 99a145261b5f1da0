import { Download, Plus, Upload } from 'lucide-react';
import { useEffect, useRef, type ReactElement } from 'react';
import { libraryText } from '../../i18n/library';
import { exportEverything } from '../../store/backup';
import { currentWork } from '../../store/currentWork';
import { openBlank } from '../../store/library';
import { openDesign, openNew } from '../../store/openDesign';
import { DescribeButton } from '../evals/DescribeButton';
import { Button } from '../ui/Button';
import { Callout } from '../ui/Callout';
import { Dialog } from '../ui/Dialog';
import { ChatList } from './ChatList';
import { DesignList } from './DesignList';
import { FileButton } from './FileButton';
import { FromCode } from './FromCode';
import { Gallery } from './Gallery';
import { useLibrary, type Library } from './useLibrary';

export default function LibraryDialog({ onClose }: { onClose: () => void }): ReactElement {
  const library = useLibrary();
  const leaveFor = (open: () => unknown): void =>
    library.act(async () => {
      await open();
      onClose();
    });
  const open = (designId: string, chatId?: string): void => {
    const work = currentWork();
    const isShown = designId === work?.copy.id && (chatId ?? work.chat.id) === work.chat.id;
    leaveFor(() => isShown || openDesign(designId, chatId));
  };

  return (
    <Dialog title={libraryText.title} onClose={onClose} wide>
      <div className="flex flex-col gap-5">
        <div className="flex min-h-8 flex-wrap items-center justify-between gap-2">
          <Button variant="primary" icon={Plus} onClick={() => leaveFor(openBlank)}>
            {libraryText.create}
          </Button>
          <DescribeButton className="mr-auto" onDrafted={onClose} />
          <LastDeleted library={library} />
        </div>
        {library.failed && <Callout tone="error">{libraryText.failed}</Callout>}
        <div className="grid gap-5 md:grid-cols-2">
          <DesignList library={library} onOpen={open} />
          <ChatList library={library} onOpen={open} />
        </div>
        <FromCode onChosen={onClose} />
        <Gallery onChoose={(design) => leaveFor(() => openNew(design))} />
        <div className="flex flex-wrap items-center gap-2 border-t pt-4">
          <p className="grow text-xs text-muted max-sm:w-full">{libraryText.whereKept}</p>
          <Button icon={Download} onClick={() => library.act(exportEverything)}>
            {libraryText.exportAll}
          </Button>
          <FileButton label={libraryText.restore} onChosen={onClose}>
            <Upload size={16} aria-hidden />
            {libraryText.restore}
          </FileButton>
        </div>
      </div>
    </Dialog>
  );
}

function LastDeleted({ library }: { library: Library }): ReactElement {
  const last = library.deleted.at(-1);
  const button = useRef<HTMLButtonElement>(null);
  // The button that had the focus went with its row.
  useEffect(() => button.current?.focus(), [last]);
  return (
    <div role="status" className="flex max-w-full min-w-0 items-center gap-2 text-xs">
      {last && (
        <>
          <span className="max-w-80 truncate">{libraryText.deleted(last.title)}</span>
          <Button ref={button} size="small" onClick={library.bringBack}>
            {libraryText.bringBack}
          </Button>
        </>
      )}
    </div>
  );
}
