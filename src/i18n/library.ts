import { catalog } from './catalog';
import { counted, formatDate } from './format';

export const libraryText = catalog('libraryText', {
  title: 'Designs',
  create: 'New design',
  blank: 'Untitled design',
  firstAgent: 'Agent 1',
  copyOf: (name: string) => `${name} (copy)`.trim(),

  yours: 'Your designs',
  filter: 'Find a design',
  noMatch: 'No design matches.',
  aboutDesign: (agents: number, at: number) => `${counted(agents, 'agent')} · ${formatDate(at)}`,
  current: 'open',
  rename: (name: string) => `Rename ${name}`,
  newTitle: 'Title of the design',
  duplicate: (name: string) => `Duplicate ${name}`,
  delete: (name: string) => `Delete ${name}`,
  failed: 'That did not work: this browser’s storage is full or blocked.',

  chats: 'Chats with this design',
  noChats: 'None yet. Each chat is kept here once it starts.',
  forkOf: (title: string) => `Fork: ${title}`,
  noMessage: 'No message yet',

  deleted: 'Deleted',
  aboutDeleted: 'These can be brought back until you close or reload this tab.',
  kind: { design: 'design', chat: 'chat' },
  bringBack: 'Bring back',
  bringBackOf: (name: string) => `Bring back ${name}`,

  examples: 'Examples',

  whereKept: 'All of this is kept in this browser only.',
  exportAll: 'Export everything',
  restore: 'Restore a backup',
});
