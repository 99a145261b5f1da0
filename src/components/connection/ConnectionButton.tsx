import { clsx } from 'clsx';
import { FlaskConical, KeyRound, Plug } from 'lucide-react';
import { useEffect, type ReactElement } from 'react';
import { connectionButtonText as text } from '../../i18n/connectionButton';
import {
  defaultConnection,
  lacksKey,
  openConnectionDialog,
  useConnectionDialog,
  useConnections,
} from '../../store/connections';
import { reportCrash } from '../../store/crash';
import { Button } from '../ui/Button';
import { onDemand } from '../ui/onDemand';

const ConnectionDialog = onDemand(() => import('./ConnectionDialog'));

export function ConnectionButton(): ReactElement {
  const connection = useConnections(defaultConnection);
  const override = useConnections((setup) => setup.override);
  const keyFree = useConnections((setup) => (setup.byHand ? text.byHand : text.demo));
  const open = useConnectionDialog((dialog) => dialog.open);

  useEffect(() => {
    if (!new URLSearchParams(location.search).has('code')) return;
    import('../../store/signIn').then(({ finishSignIn }) => finishSignIn()).catch(reportCrash);
  }, []);

  const keyless = connection !== undefined && lacksKey(connection);
  const ConnectedIcon = keyless ? KeyRound : Plug;
  const Icon = connection ? ConnectedIcon : FlaskConical;
  const summary = connection ? text.summary(connection.name, connection.model) : keyFree;
  const notes = [keyless && text.keyMissing, override && text.override].filter(Boolean).join(', ');
  const name = `${text.prefix} ${summary}${notes && ` (${notes})`}`;
  return (
    <>
      <Button
        title={name}
        aria-haspopup="dialog"
        onClick={openConnectionDialog}
        className="max-lg:px-2"
      >
        <Icon
          size={16}
          aria-hidden
          className={clsx('shrink-0', connection && (keyless ? 'text-warn' : 'text-ok'))}
        />
        <span className="max-w-44 truncate max-lg:sr-only xl:max-w-80">{`${text.prefix} ${summary}`}</span>
        {notes && <span className="text-xs text-warn max-lg:sr-only">{notes}</span>}
      </Button>
      {open && <ConnectionDialog />}
    </>
  );
}
