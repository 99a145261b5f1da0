import { clsx } from 'clsx';
import { Plus, Trash2 } from 'lucide-react';
import type { ReactElement } from 'react';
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

export function SavedConnections({ form }: { form: ConnectionForm }): ReactElement | null {
  const { connections, defaultName } = useConnections();
  const shown = form.draft?.replaces;
  if (connections.length === 0) return null;

  const remove = (name: string): void => {
    removeConnection(name);
    form.show(defaultConnection(useConnections.getState()));
  };

  return (
    <div role="group" aria-label={text.saved} className="flex flex-wrap gap-1.5 border-b pb-3.5">
      {connections.map((connection) => (
        <Button
          key={connection.name}
          size="small"
          aria-pressed={connection.name === shown}
          onClick={() => form.show(connection)}
          className={clsx(
            'max-w-full',
            connection.name === shown && 'border-accent bg-accent-soft! font-semibold text-accent',
          )}
        >
          <span className="truncate">{connection.name}</span>
          {connection.name === defaultName && (
            <span className="font-normal text-muted">{text.isDefault}</span>
          )}
          {lacksKey(connection) && (
            <span className="font-normal text-warn">{connectionButtonText.keyMissing}</span>
          )}
        </Button>
      ))}
      <Button size="small" variant="ghost" icon={Plus} onClick={form.addAnother}>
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
