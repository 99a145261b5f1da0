import { redo, undo } from '../../store/design';
import { select, useView } from '../../store/view';
import { cancelLinking, linkSelected, renameSelected, selectAll, selectFocused } from './actions';
import { isOnCanvas, isTyping } from './elements';
import { useGesture } from './gesture';
import type { Camera } from './viewport';
import { command, withCommands } from './withCommands';

export const ZOOM_STEP = 1.25;
const PAN_STEP = 80;

interface Shortcut {
  /** `Mod` is Ctrl or ⌘. */
  keys: string[];
  run: (camera: Camera) => void;
  /** Acts on the selection, or on what has taken the focus since. */
  targeted?: boolean;
  /** Works in a read-only view too. */
  looksOnly?: boolean;
  /** Works wherever the focus is, outside text fields and dialogs. */
  anywhere?: boolean;
}

export function tidyAndFit(camera: Camera): void {
  withCommands(({ tidy }) => {
    tidy();
    camera.fit();
  });
}

function cancel(): void {
  if (useGesture.getState().linking) cancelLinking();
  else select({});
}

export function showShortcuts(): void {
  useGesture.setState({ showsShortcuts: true });
}

const shortcuts = {
  inspect: { keys: ['I'], run: command('focusInspector'), targeted: true },
  addAgent: { keys: ['A'], run: command('addAttachedAgent'), targeted: true },
  group: { keys: ['G'], run: command('addGroup'), targeted: true },
  rename: { keys: ['F2'], run: renameSelected, targeted: true },
  connect: { keys: ['C'], run: () => linkSelected('to'), targeted: true },
  connectBack: { keys: ['Shift+C'], run: () => linkSelected('from'), targeted: true },
  remove: { keys: ['Delete', 'Backspace'], run: command('removeSelected'), targeted: true },
  duplicate: { keys: ['Mod+D'], run: command('duplicateSelection'), targeted: true },
  selectAll: { keys: ['Mod+A'], run: selectAll, looksOnly: true },
  cancel: { keys: ['Escape'], run: cancel, looksOnly: true },
  tidy: { keys: ['T'], run: tidyAndFit },
  fit: { keys: ['F'], run: (camera) => camera.fit(), looksOnly: true },
  zoomIn: { keys: ['+', '='], run: (camera) => camera.zoomBy(ZOOM_STEP), looksOnly: true },
  zoomOut: { keys: ['-'], run: (camera) => camera.zoomBy(1 / ZOOM_STEP), looksOnly: true },
  undo: { keys: ['Mod+Z'], run: undo, anywhere: true },
  redo: { keys: ['Mod+Shift+Z', 'Mod+Y'], run: redo, anywhere: true },
  help: { keys: ['?'], run: showShortcuts, looksOnly: true },
} satisfies Record<string, Shortcut>;

export type ShortcutName = keyof typeof shortcuts;
export const SHORTCUTS: Record<ShortcutName, Shortcut> = shortcuts;

const PANS: Record<string, [number, number]> = {
  ArrowLeft: [PAN_STEP, 0],
  ArrowRight: [-PAN_STEP, 0],
  ArrowUp: [0, PAN_STEP],
  ArrowDown: [0, -PAN_STEP],
};

function chordOf({ key, code, ctrlKey, metaKey, shiftKey }: KeyboardEvent): string {
  const mod = ctrlKey || metaKey ? 'Mod+' : '';
  // Shift is part of a sign such as `?`, and a keyboard in another script goes by the key's place.
  if (!/^\p{L}$/u.test(key)) return mod + key;
  const letter = /[a-z]/i.test(key) ? key.toUpperCase() : code.replace('Key', '');
  return `${mod}${shiftKey ? 'Shift+' : ''}${letter}`;
}

/** Returns whether the key was one of the canvas's. */
export function runShortcut(event: KeyboardEvent, camera: Camera): boolean {
  if (event.defaultPrevented || event.altKey || isTyping(event.target)) return false;
  const chord = chordOf(event);
  const onCanvas = isOnCanvas(event.target);
  const pan = onCanvas && PANS[chord];
  if (pan) camera.panBy(...pan);

  const { readOnly } = useView.getState();
  const shortcut = Object.values(SHORTCUTS).find(({ keys }) => keys.includes(chord));
  if (!shortcut || !(onCanvas || shortcut.anywhere) || (readOnly && !shortcut.looksOnly)) {
    return Boolean(pan);
  }
  if (shortcut.targeted) selectFocused();
  shortcut.run(camera);
  return true;
}
