import { catalog } from './catalog';

export const shellText = catalog({
  product: 'Baton',
  untitled: 'Untitled design',
  pageTitle: (design: string) => `${design} · Baton`,
  switchTheme: { dark: 'Switch to the dark theme', light: 'Switch to the light theme' },
  panels: 'Side panel',
  panel: { chat: 'Chat', inspector: 'Inspector', variables: 'Variables' },
  newChat: 'New chat',
  crashed: (cause: string) => `This part of Baton could not be shown: ${cause}`,
  reload: 'Reload',
});
