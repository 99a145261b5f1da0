import { reportCrash } from '../../store/crash';

type Commands = typeof import('./commands');

let loaded: Commands | undefined;

/** The first screen does not need the code that edits. Once that has loaded, `run` is called at once. */
export function withCommands(run: (commands: Commands) => unknown): void {
  const done = loaded ? run(loaded) : import('./commands').then((all) => run((loaded = all)));
  Promise.resolve(done).catch(reportCrash);
}

/** A handler that runs one command. */
export function command(
  name:
    | 'addAttachedAgent'
    | 'addGroup'
    | 'duplicateSelection'
    | 'focusInspector'
    | 'removeSelected',
): () => void {
  return () => withCommands((commands) => commands[name]());
}

export function preloadCommands(): void {
  withCommands(() => undefined);
}
