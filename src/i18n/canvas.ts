import { catalog } from './catalog';
import { anyOf, counted, formatNumber } from './format';

export const canvasText = catalog('canvasText', {
  breakpoint: 'breakpoint',
  canvas: 'Canvas',
  editTools: 'Edit the design',
  viewTools: 'Move the view',
  addAgent: 'Add agent',
  addAgentHint: {
    agent: (name: string) => `Adds an agent with handoffs from and back to ${name}`,
    group: (name: string) => `Adds an agent to ${name}`,
  },
  addGroup: 'Add group',
  addGroupHint: 'Makes a group of the selected agents',
  tidy: 'Tidy',
  undo: 'Undo',
  redo: 'Redo',
  zoomIn: 'Zoom in',
  zoomOut: 'Zoom out',
  zoomToFit: 'Zoom to fit',
  shortcuts: 'Keyboard shortcuts',
  overview: 'Overview of the design',
  everyoneReaches: 'Every agent may hand off to every other',
  someEdgesHidden: 'Select an agent or zoom in to see its edges',
  pick: {
    to: (name: string) => `Choose who takes over from ${name}. Escape cancels.`,
    from: (name: string) => `Choose who hands off to ${name}. Escape cancels.`,
    member: (name: string) => `Choose who joins ${name}. Escape cancels.`,
  },

  role: { entry: 'entry', fallback: 'fallback', group: 'group' },
  status: {
    active: 'active',
    replying: 'replying',
    usingTools: 'using tools',
    choosing: 'choosing a speaker',
    waiting: 'waiting for you',
    delegate: 'working as a tool',
  },
  round: (round: number, most: number) => `round ${formatNumber(round)} of ${formatNumber(most)}`,
  ended: (round: number, most: number) =>
    `ended at ${formatNumber(round)} of ${formatNumber(most)}`,
  more: (count: number) => `+${formatNumber(count)}`,
  moreMembers: (count: number) => `and ${formatNumber(count)} more`,
  sensitive: 'Sensitive tool',
  callIt: 'What to call it',
  nameTaken: (name: string) => `“${name}” is already used.`,
  nameEmpty: 'It cannot be empty.',
  drawEdge: 'Drag to another card to draw a handoff, or to empty space to add an agent',
  moveEnd: 'Drag to another card',

  selector: {
    roundRobin: 'Round robin',
    order: 'Fixed order',
    model: 'A model chooses',
    script: 'A script chooses',
  },
  groupRules: (selector: string, rounds: number, keywords: string[]) =>
    `${selector} · ${anyOf([counted(rounds, 'round'), ...keywords])}`,
  noMembers: 'No members yet',
  addMember: 'Add a member',
  speaking: 'speaking',
  turns: 'Its rounds in this discussion',
  earlier: (name: string) => `Move ${name} earlier`,
  later: (name: string) => `Move ${name} later`,

  link: {
    handoff: (from: string, to: string) => `Handoff from ${from} to ${to}`,
    implied: (from: string, to: string) => `${from} may hand off to ${to}`,
    fallback: (from: string, to: string) => `Fallback from ${from} to ${to}`,
    then: (from: string, to: string) => `After ${from}, ${to} takes over`,
    tool: (from: string, to: string) => `${from} uses ${to} as a tool`,
    member: (from: string, to: string) => `${to} is a member of ${from}`,
    coordinator: (from: string, to: string) => `${to} coordinates ${from}`,
  },
  label: {
    then: 'then',
    tool: 'as a tool',
    coordinator: 'coordinator',
    fallback: 'fallback',
    last: (count: number) => `last ${formatNumber(count)}`,
    text: 'text only',
    summary: 'summary',
    approval: 'approval',
    requires: (variables: string[]) => `needs ${variables.join(', ')}`,
  },
  sign: {
    bounce: 'bounce',
    thirdCrossing: 'third time',
    loop: 'loop',
    refused: 'loop broken',
    working: 'working',
  },

  /** What a screen reader calls them. These sets go to React Flow as they are. */
  spokenAs: { card: { 'aria-roledescription': 'node' }, edge: { 'aria-roledescription': 'edge' } },
  keyboardHelp: {
    card: 'Enter selects it. Then the arrow keys move it, C connects it and Delete removes it. A question mark lists all shortcuts.',
    edge: 'Enter selects it. Then C reconnects it and Delete removes it.',
    moved: ({ x, y }: { x: number; y: number }) => `Moved to ${x}, ${y}`,
  },
});
