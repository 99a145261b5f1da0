import { Download, Plus, Upload } from 'lucide-react';
import { useRef, type ReactElement } from 'react';
import { libraryText } from '../../i18n/library';
import { savingText } from '../../i18n/saving';
import { exportEverything } from '../../store/backup';
import { currentWork } from '../../store/currentWork';
import { openBlank } from '../../store/library';
import { openDesign, openNew } from '../../store/openDesign';
import { useSaving } from '../../store/saving';
import { DescribeButton } from '../evals/DescribeButton';
import { Button } from '../ui/Button';
import { Callout } from '../ui/Callout';
import { Dialog } from '../ui/Dialog';
import { ChatList } from './ChatList';
import { DeletedList } from './DeletedList';
import { DesignList } from './DesignList';
import { FileButton } from './FileButton';
import { FromCode } from './FromCode';
import { Gallery } from './Gallery';
import { useLibrary } from './useLibrary';

export default function LibraryDialog({ onClose }: { onClose: () => void }): ReactElement {
  const library = useLibrary();
  const first = useRef<HTMLButtonElement>(null);
  const fault = useSaving((saving) => saving.fault);
  const problem = fault ? savingText.fault[fault] : library.failed && libraryText.failed;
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
        <div className="flex flex-wrap gap-2">
          <Button ref={first} variant="primary" icon={Plus} onClick={() => leaveFor(openBlank)}>
            {libraryText.create}
          </Button>
          <DescribeButton onDrafted={onClose} />
        </div>
        {problem && <Callout tone="error">{problem}</Callout>}
        <div className="grid gap-5 md:grid-cols-2">
          <DesignList library={library} onOpen={open} />
          <ChatList library={library} onOpen={open} />
        </div>
        <DeletedList library={library} otherFocus={first} />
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
