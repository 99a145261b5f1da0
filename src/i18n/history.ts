import { catalog } from './catalog';

export const historyText = catalog('historyText', {
  imported: (file: string) => `${file} is now a conversation of this design.`,
  systemLeftOut: 'Its system messages were left out: each agent gets its own instructions.',
  noUserMessage: 'the list has no message from the user',
});
