import { catalog } from './catalog';

export const consentText = catalog('consentText', {
  title: 'Allowed origins',
  none: 'None. You are asked before this design first calls a server.',
  some: 'This design’s tools call these without asking.',
  withSecret: (origin: string, secret: string) => `${origin}, with the secret “${secret}”`,
  withdraw: 'Withdraw',
});
