import { Copy, Pencil, Trash2 } from 'lucide-react';
import { useState, type KeyboardEvent, type ReactElement } from 'react';
import { flushSync } from 'react-dom';
import { libraryText } from '../../i18n/library';
import { shellText } from '../../i18n/shell';
import type { DesignHeader } from '../../storage/database';
import { deleteDesign } from '../../store/deleting';
import { duplicateDesign, renameDesign } from '../../store/library';
import { useTrust } from '../../store/trust';
import { IconButton } from '../ui/Button';
import { isSubmitKey } from '../ui/keys';
import { Row } from './Row';
import { Section } from './Section';
import type { Library } from './useLibrary';

const FILTER_FROM = 8;

interface ListProps {
  library: Library;
  onOpen: (id: string) => void;
}

export function DesignList({ library, onOpen }: ListProps): ReactElement {
  const [filter, setFilter] = useState('');
  const designs = library.lists?.designs ?? [];
  const shown = designs.filter(({ name }) => name.toLowerCase().includes(filter.toLowerCase()));
  return (
    <Section title={libraryText.yours}>
      {(designs.length >= FILTER_FROM || filter) && (
        <input
          type="search"
          className="control"
          aria-label={libraryText.filter}
          placeholder={libraryText.filter}
          value={filter}
          onChange={({ target }) => setFilter(target.value)}
        />
      )}
      <ul className="max-h-59 min-h-13 overflow-y-auto">
        {shown.map((design) => (
          <DesignRow key={design.id} design={design} library={library} onOpen={onOpen} />
        ))}
        {filter && shown.length === 0 && (
          <li className="text-xs text-muted">{libraryText.noMatch}</li>
        )}
      </ul>
    </Section>
  );
}

function DesignRow({
  design,
  library,
  onOpen,
}: ListProps & { design: DesignHeader }): ReactElement {
  const { id, name, agents, updatedAt } = design;
  const current = useTrust(({ designId }) => designId === id);
  const [renaming, setRenaming] = useState(false);
  const title = name || shellText.untitled;

  const finishRenaming = (typed: string): void => {
    setRenaming(false);
    if (typed && typed !== name) library.act(() => renameDesign(id, typed));
  };
  const onKeyDown = (event: KeyboardEvent<HTMLInputElement>): void => {
    const cancels = event.key === 'Escape' && !event.nativeEvent.isComposing;
    if (!cancels && !isSubmitKey(event)) return;
    // Escape would also close the dialog, and Enter press the button that gets the focus.
    event.preventDefault();
    if (cancels) event.currentTarget.value = name;
    const field = event.currentTarget;
    flushSync(() => field.blur());
    document.getElementById(`rename-${id}`)?.focus();
  };

  if (renaming) {
    return (
      <li className="flex h-13 items-center px-1">
        <input
          ref={focusAndSelect}
          className="control"
          aria-label={libraryText.newTitle}
          defaultValue={name}
          onKeyDown={onKeyDown}
          onBlur={({ target }) => finishRenaming(target.value.trim())}
        />
      </li>
    );
  }
  return (
    <Row
      title={title}
      detail={libraryText.aboutDesign(agents, updatedAt)}
      current={current}
      onOpen={() => onOpen(id)}
    >
      <IconButton
        id={`rename-${id}`}
        icon={Pencil}
        size="small"
        label={libraryText.rename(title)}
        onClick={() => setRenaming(true)}
      />
      <IconButton
        icon={Copy}
        size="small"
        label={libraryText.duplicate(title)}
        onClick={() => library.act(() => duplicateDesign(id))}
      />
      <IconButton
        icon={Trash2}
        size="small"
        label={libraryText.delete(title)}
        onClick={() => library.act(() => deleteDesign(id, title))}
      />
    </Row>
  );
}

function focusAndSelect(field: HTMLInputElement | null): void {
  field?.focus();
  field?.select();
}
