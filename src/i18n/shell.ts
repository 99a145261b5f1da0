import { catalog } from './catalog';

export const shellText = catalog('shellText', {
  product: 'Baton',
  untitled: 'Untitled design',
  pageTitle: (design: string) => `${design} · Baton`,
  switchTheme: { dark: 'Switch to the dark theme', light: 'Switch to the light theme' },
  panels: 'Side panel',
  panel: { chat: 'Chat', inspector: 'Inspector', variables: 'Variables', timeline: 'Timeline' },
  tabs: 'Workspace',
  tab: { design: 'Design', test: 'Test', code: 'Code' },
  skip: 'Skip to writing',
  resize: 'Height of the lower pane',
  emptyTimeline:
    'Each model call, tool and handoff shows here as the agents work. Select one to see its request, or to try it again.',
  newChat: 'New chat',
  crashed: 'Something went wrong in Baton itself',
  notLoaded: 'A part of Baton could not be loaded',
  notLoadedHint: 'Check the network, or that Baton’s server is running, and then reload.',
  noLanguage: 'That language could not be loaded.',
  reload: 'Reload',
});
