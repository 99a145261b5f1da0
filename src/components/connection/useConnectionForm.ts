import { useState } from 'react';
import type { PresetId } from '../../engine/model/presets';
import type { Connection } from '../../storage/connections';
import {
  draftOf,
  newDraft,
  readDraft,
  type Draft,
  type DraftFaults,
} from '../../store/connectionDraft';
import {
  changeSetup,
  closeConnectionDialog,
  defaultConnection,
  findConnection,
  keepConnection,
  useConnectionDialog,
  useConnections,
} from '../../store/connections';

export interface ConnectionForm {
  /** Nothing stands for the offline demo. */
  draft: Draft | undefined;
  faults: DraftFaults & { callCap?: true };
  /** The settings of the device, as typed. */
  device: { override: boolean; callCap: string; byHand: boolean };
  edit: (changes: Partial<Draft>) => void;
  editDevice: (changes: Partial<ConnectionForm['device']>) => void;
  chooseProvider: (provider: PresetId | undefined) => void;
  show: (connection: Connection | undefined) => void;
  /** Starts a new connection, with the label that the design asks for if there is one. */
  add: (name?: string) => void;
  /** The connection as typed. If its address or a `needed` field is at fault, shows that instead. */
  read: (...needed: (keyof DraftFaults)[]) => Connection | undefined;
  save: (asDefault: boolean) => void;
}

function firstDraft(): Draft | undefined {
  const setup = useConnections.getState();
  const { signedIn } = useConnectionDialog.getState();
  const shown = signedIn ?? defaultConnection(setup);
  return shown && draftOf(shown, findConnection(setup, shown.name)?.name);
}

export function useConnectionForm(): ConnectionForm {
  const { connections, override, callCap, byHand = false } = useConnections();
  const [draft, setDraft] = useState(firstDraft);
  const [device, setDevice] = useState({ override, callCap: String(callCap), byHand });
  const [faults, setFaults] = useState<ConnectionForm['faults']>({});
  // Once the person has asked for a new connection, a choice of provider no longer opens a saved one.
  const [adding, setAdding] = useState<{ name: string | undefined }>();

  const replace = (next: Draft | undefined): void => {
    setDraft(next);
    setFaults({});
  };

  const read: ConnectionForm['read'] = (...needed) => {
    const result = draft && readDraft(draft, connections, needed);
    setFaults(result && 'faults' in result ? result.faults : {});
    return result && 'connection' in result ? result.connection : undefined;
  };

  return {
    draft,
    faults,
    device,
    read,
    edit: (changes) => replace(draft && { ...draft, ...changes }),
    editDevice(changes) {
      setDevice({ ...device, ...changes });
      setFaults({});
    },
    chooseProvider(provider) {
      const sameKind = connections.filter((connection) => connection.provider === provider);
      const usual = sameKind.find(({ name }) => name === useConnections.getState().defaultName);
      const saved = adding ? undefined : (usual ?? sameKind[0]);
      if (saved) replace(draftOf(saved, saved.name));
      else replace(provider && newDraft(provider, connections, adding?.name));
    },
    show(connection) {
      setAdding(undefined);
      replace(connection && draftOf(connection, connection.name));
    },
    add(name) {
      setAdding({ name });
      replace(newDraft('custom', connections, name));
    },
    save(asDefault) {
      const connection = read('name', 'key', 'model');
      const cap = Number(device.callCap);
      if (!Number.isSafeInteger(cap) || cap < 1) {
        return setFaults((others) => ({ ...others, callCap: true }));
      }
      if (draft && !connection) return;
      if (connection) keepConnection(connection, draft?.replaces);
      const chosen = asDefault && {
        defaultName: connection?.name,
        byHand: !connection && device.byHand,
      };
      changeSetup({ override: device.override, callCap: cap, ...chosen });
      closeConnectionDialog();
    },
  };
}

/** For the parts of the dialog that the offline demo does not have. */
export interface DraftProps {
  form: ConnectionForm;
  draft: Draft;
}
