import { Trash2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { formatDate } from '../../i18n/format';
import { libraryText } from '../../i18n/library';
import { currentWork } from '../../store/currentWork';
import { deleteConversation } from '../../store/deleting';
import { IconButton } from '../ui/Button';
import { Row } from './Row';
import { Section } from './Section';
import type { Library } from './useLibrary';

interface ChatListProps {
  library: Library;
  onOpen: (designId: string, chatId: string) => void;
}

export function ChatList({ library, onOpen }: ChatListProps): ReactElement {
  const chats = library.lists?.chats;
  return (
    <Section title={libraryText.chats}>
      <ul className="max-h-59 overflow-y-auto">
        {chats?.length === 0 && <li className="py-2 text-xs text-muted">{libraryText.noChats}</li>}
        {chats?.map(({ id, designId, updatedAt, ...chat }) => {
          const opening = chat.title || libraryText.noMessage;
          const title = chat.isFork ? libraryText.forkOf(opening) : opening;
          return (
            <Row
              key={id}
              title={title}
              detail={formatDate(updatedAt)}
              current={id === currentWork()?.chat.id}
              onOpen={() => onOpen(designId, id)}
            >
              <IconButton
                icon={Trash2}
                size="small"
                label={libraryText.delete(title)}
                onClick={() => library.act(() => deleteConversation(id, title))}
              />
            </Row>
          );
        })}
      </ul>
    </Section>
  );
}
