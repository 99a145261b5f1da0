import { catalog } from './catalog';

export const inspectorText = catalog({
  name: 'Name',
});

export const agentText = catalog({
  instructions: 'Instructions',
  instructionsHint: 'The whole system prompt. Type {{ to fill in a variable.',
  instructionsExample: 'You handle refunds. Look up the order before you promise anything.',
  completions: 'Matching variables',
});
