import { ArrowDown, ArrowUp, X } from 'lucide-react';
import { useState, type ReactElement, type ReactNode } from 'react';
import type { Path } from '../../../engine/input/problem';
import { inspectorText } from '../../../i18n/inspector';
import { useDesign } from '../../../store/design';
import { nameOf } from '../../../engine/design/graph';
import { Avatar, colourOf } from '../../ui/Avatar';
import { Button, IconButton } from '../../ui/Button';
import { Place } from './Place';

const ROWS_AT_A_TIME = 30;

interface SectionProps {
  title?: string;
  path: Path;
  hint?: string;
  /** The ways to add to the list. */
  actions?: ReactNode;
  children?: ReactNode;
}

export function Section({ title, path, hint, actions, children }: SectionProps): ReactElement {
  return (
    <Place path={path} className="flex flex-col gap-1.5">
      {title && <h3 className="text-xs font-medium">{title}</h3>}
      {hint && <p className="text-xs text-muted">{hint}</p>}
      {children}
      {actions && <div className="flex items-start gap-2">{actions}</div>}
    </Place>
  );
}

interface RowsProps<Item> {
  items: Item[];
  children: (item: Item, index: number) => ReactElement;
}

/** Long lists come in portions, so that a keystroke never redraws thousands of rows. */
export function Rows<Item>({ items, children }: RowsProps<Item>): ReactElement | null {
  const [shown, setShown] = useState(ROWS_AT_A_TIME);
  if (items.length === 0) return null;
  // The last row always shows, because that is where a new one appears.
  const hidden = items.length - shown - 1;
  const rowAt = (index: number): ReactElement => children(items[index] as Item, index);
  const first = Array.from({ length: Math.min(shown, items.length - 1) }, (_, i) => rowAt(i));
  const more = hidden > 0 && (
    <li key="…" className="p-1">
      <Button variant="ghost" size="small" onClick={() => setShown(shown * 4)}>
        {inspectorText.showMore(hidden)}
      </Button>
    </li>
  );
  return (
    <ul className="divide-y rounded-lg border">{[...first, more, rowAt(items.length - 1)]}</ul>
  );
}

interface LinkRowProps {
  onOpen: () => void;
  children: ReactNode;
  note?: string;
  actions?: ReactNode;
}

export function LinkRow({ onOpen, children, note, actions }: LinkRowProps): ReactElement {
  return (
    <li className="flex items-center gap-0.5 pr-1">
      <button
        type="button"
        onClick={onOpen}
        className="flex h-9 min-w-0 flex-1 items-center gap-2 rounded-lg px-2 text-left -outline-offset-2 enabled:hover:bg-sunken"
      >
        {children} <span className="min-w-0 flex-1 truncate text-xs text-muted">{note}</span>
      </button>
      {actions}
    </li>
  );
}

/** A row of fields, with its remove button at the top right. */
export function FieldsRow(props: { remover: ReactNode; children: ReactNode }): ReactElement {
  return (
    <li className="flex items-start gap-1 p-2 pr-1">
      <div className="flex min-w-0 flex-1 flex-col gap-2">{props.children}</div>
      <div className="pt-0.5">{props.remover}</div>
    </li>
  );
}

export function HolderTag({ id }: { id: string }): ReactElement {
  const name = useDesign(({ design }) => nameOf(design, id));
  const colour = useDesign(({ design }) => colourOf(design, id));
  return (
    <>
      <Avatar name={name} colour={colour} />
      <span className="truncate">{name}</span>
    </>
  );
}

export function Remover({ what, onClick }: { what: string; onClick: () => void }): ReactElement {
  return <IconButton icon={X} size="small" label={inspectorText.remove(what)} onClick={onClick} />;
}

interface MoversProps {
  what: string;
  index: number;
  count: number;
  onMove: (to: number) => void;
}

/** At the ends they only look disabled, because a disabled button would drop the focus. */
export function Movers({ what, index, count, onMove }: MoversProps): ReactElement {
  const mover = (icon: typeof ArrowUp, label: string, to: number): ReactElement => {
    const possible = to >= 0 && to < count;
    return (
      <IconButton
        icon={icon}
        size="small"
        label={label}
        aria-disabled={!possible}
        className="aria-disabled:opacity-30"
        onClick={() => possible && onMove(to)}
      />
    );
  };
  return (
    <>
      {mover(ArrowUp, inspectorText.moveUp(what), index - 1)}
      {mover(ArrowDown, inspectorText.moveDown(what), index + 1)}
    </>
  );
}
