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
  device: { override: boolean; callCap: string };
  edit: (changes: Partial<Draft>) => void;
  editDevice: (changes: Partial<ConnectionForm['device']>) => void;
  chooseProvider: (provider: PresetId | undefined) => void;
  show: (connection: Connection | undefined) => void;
  addAnother: () => void;
  /** The connection as typed. If its address or a `needed` field is at fault, shows that instead. */
  read: (...needed: (keyof DraftFaults)[]) => Connection | undefined;
  save: (asDefault: boolean) => void;
}

function firstDraft(): Draft | undefined {
  const setup = useConnections.getState();
  const { name, signedIn } = useConnectionDialog.getState();
  if (signedIn) return draftOf(signedIn, findConnection(setup, signedIn.name)?.name);
  const shown = name === undefined ? defaultConnection(setup) : findConnection(setup, name);
  if (shown) return draftOf(shown, shown.name);
  return name === undefined ? undefined : newDraft('custom', setup.connections, name);
}

export function useConnectionForm(): ConnectionForm {
  const { connections, override, callCap } = useConnections();
  const [draft, setDraft] = useState(firstDraft);
  const [device, setDevice] = useState({ override, callCap: String(callCap) });
  const [faults, setFaults] = useState<ConnectionForm['faults']>({});
  // Once the person has asked for a new connection, a choice of provider no longer opens a saved one.
  const [adding, setAdding] = useState(draft !== undefined && draft.replaces === undefined);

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
      const wantedName = useConnectionDialog.getState().name;
      if (saved) replace(draftOf(saved, saved.name));
      else replace(provider && newDraft(provider, connections, wantedName));
    },
    show(connection) {
      setAdding(false);
      replace(connection && draftOf(connection, connection.name));
    },
    addAnother() {
      setAdding(true);
      replace(newDraft('custom', connections));
    },
    save(asDefault) {
      const connection = read('name', 'key', 'model');
      const cap = Number(device.callCap);
      if (!Number.isSafeInteger(cap) || cap < 1) {
        return setFaults((others) => ({ ...others, callCap: true }));
      }
      if (draft && !connection) return;
      if (connection) keepConnection(connection, draft?.replaces);
      const chosen = asDefault && { defaultName: connection?.name };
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
