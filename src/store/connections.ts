import { create } from 'zustand';
import { useShallow } from 'zustand/react/shallow';
import { connectionButtonText } from '../i18n/connectionButton';
import {
  readSetup,
  watchSetup,
  writeSetup,
  type Connection,
  type Setup,
} from '../storage/connections';
import type { Store } from './store';
import { showToast } from './toasts';

export const useConnections: Store<Setup> = create(readSetup);

watchSetup(() => useConnections.setState(readSetup(), true));

export function useConnectionNames(): string[] {
  return useConnections(useShallow(({ connections }) => connections.map(({ name }) => name)));
}

export function findConnection(setup: Setup, name: string | undefined): Connection | undefined {
  return setup.connections.find((connection) => connection.name === name);
}

/** Nothing stands for the offline demo. */
export function defaultConnection(setup: Setup): Connection | undefined {
  return findConnection(setup, setup.defaultName);
}

export function lacksKey({ needsKey, key }: Connection): boolean {
  return needsKey && !key;
}

export function changeSetup(changes: Partial<Setup>): void {
  const before = useConnections.getState();
  useConnections.setState(changes);
  if (writeSetup(useConnections.getState(), before)) return;
  showToast({ topic: 'connections', tone: 'error', title: connectionButtonText.notStored });
}

/** Adds a connection, or puts it in the place of the one that was named `replaces`. */
export function keepConnection(connection: Connection, replaces: string | undefined): void {
  const setup = useConnections.getState();
  const old = findConnection(setup, replaces);
  const { connections, defaultName } = setup;
  changeSetup({
    connections: old
      ? connections.with(connections.indexOf(old), connection)
      : [...connections, connection],
    defaultName: old && old.name === defaultName ? connection.name : defaultName,
  });
}

/** Without its default, the app returns to the demo and not to some other paid model. */
export function removeConnection(name: string): void {
  const { connections, defaultName } = useConnections.getState();
  changeSetup({
    connections: connections.filter((connection) => connection.name !== name),
    defaultName: defaultName === name ? undefined : defaultName,
  });
}

interface ConnectionDialog {
  open: boolean;
  /** A connection that came back from a sign-in with its key, and is not saved yet. */
  signedIn?: Connection;
}

export const useConnectionDialog: Store<ConnectionDialog> = create((): ConnectionDialog => ({
  open: false,
}));

export function openConnectionDialog(): void {
  useConnectionDialog.setState({ open: true }, true);
}

export function closeConnectionDialog(): void {
  useConnectionDialog.setState({ open: false }, true);
}
