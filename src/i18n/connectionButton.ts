import { catalog } from './catalog';

export const connectionButtonText = catalog('connectionButtonText', {
  demo: 'Offline demo',
  byHand: 'Play the model',
  prefix: 'Connection:',
  summary: (name: string, model: string) => `${name} · ${model}`,
  keyMissing: 'key needed',
  override: 'all agents',
  notStored: 'This browser would not store your connections. They last until the tab closes.',
});
