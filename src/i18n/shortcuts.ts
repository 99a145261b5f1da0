import { catalog } from './catalog';

export const shortcutText = catalog('shortcutText', {
  scope:
    'They work while the focus is on the canvas, and never in a text field. They act on the selection, or on the card or edge that you have moved on to since.',
  keys: { mod: 'Ctrl', macMod: '⌘', or: 'or' },
  action: {
    inspect: 'Go to the inspector (Escape comes back)',
    addAgent: 'Add an agent',
    group: 'Group the selection',
    rename: 'Change what it is called',
    connect: 'Draw a handoff, or move an edge’s arrow',
    connectBack: 'Draw a handoff to it, or move an edge’s start',
    remove: 'Delete the selection',
    duplicate: 'Duplicate',
    selectAll: 'Select all',
    cancel: 'Cancel, or select nothing',
    tidy: 'Tidy',
    fit: 'Zoom to fit',
    zoomIn: 'Zoom in',
    zoomOut: 'Zoom out',
    undo: 'Take back a change',
    redo: 'Make it again',
    help: 'Show this list',
  },
  builtIn: {
    focus: { keys: 'Tab', does: 'Go to the next card or edge' },
    select: { keys: 'Enter', does: 'Select it and open the inspector' },
    extend: { keys: 'Shift+Enter', does: 'Add it to the selection' },
    move: { keys: 'Arrows', does: 'Move the selection, or else the view' },
    copy: { keys: 'Mod+C', does: 'Copy' },
    cut: { keys: 'Mod+X', does: 'Cut' },
    paste: { keys: 'Mod+V', does: 'Paste, also in another tab' },
    box: { keys: 'Shift+Drag', does: 'Select an area' },
  },
});
