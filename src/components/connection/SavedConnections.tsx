import { clsx } from 'clsx';
import { Plus, Trash2 } from 'lucide-react';
import type { ComponentProps, ReactElement } from 'react';
import { connectionText as text } from '../../i18n/connection';
import { connectionButtonText } from '../../i18n/connectionButton';
import {
  defaultConnection,
  lacksKey,
  removeConnection,
  useConnections,
} from '../../store/connections';
import { Button, IconButton } from '../ui/Button';
import type { ConnectionForm } from './useConnectionForm';

interface Props {
  form: ConnectionForm;
  missing: string[];
  /** The button that had the focus may be gone. */
  onRemoved: () => void;
}

export function SavedConnections({ form, missing, onRemoved }: Props): ReactElement {
  const { connections, defaultName } = useConnections();
  const shown = form.draft?.replaces;

  const remove = (name: string): void => {
    removeConnection(name);
    form.show(defaultConnection(useConnections.getState()));
    onRemoved();
  };

  return (
    <div role="group" aria-label={text.saved} className="flex flex-wrap gap-1.5 border-b pb-3.5">
      {connections.map((connection) => (
        <Choice
          key={connection.name}
          pressed={connection.name === shown}
          onClick={() => form.show(connection)}
        >
          <span className="truncate">{connection.name}</span>
          {connection.name === defaultName && (
            <span className="font-normal text-muted">{text.isDefault}</span>
          )}
          {lacksKey(connection) && (
            <span className="font-normal text-warn">{connectionButtonText.keyMissing}</span>
          )}
        </Choice>
      ))}
      {missing.map((name) => (
        <Choice
          key={name}
          pressed={form.draft?.name === name}
          onClick={() => form.add(name)}
          className="border-dashed"
        >
          <span className="truncate">{text.addMissing(name)}</span>
        </Choice>
      ))}
      <Button size="small" variant="ghost" icon={Plus} onClick={() => form.add()}>
        {text.addAnother}
      </Button>
      {shown !== undefined && (
        <IconButton
          size="small"
          icon={Trash2}
          label={text.remove}
          onClick={() => remove(shown)}
          className="ml-auto text-muted"
        />
      )}
    </div>
  );
}

function Choice({
  pressed,
  className,
  ...rest
}: ComponentProps<'button'> & { pressed: boolean }): ReactElement {
  const look = pressed && 'border-accent bg-accent-soft! font-semibold text-accent';
  return (
    <Button
      size="small"
      aria-pressed={pressed}
      className={clsx('max-w-full', look, className)}
      {...rest}
    />
  );
}
