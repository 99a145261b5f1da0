import { catalog } from './catalog';
import { clip } from './pieces';

export const historyText = catalog('historyText', {
  imported: (file: string) => `${file} is now a conversation of this design.`,
  systemLeftOut: 'Its system messages were left out: each agent gets its own instructions.',
  itemsLeftOut: (types: string[]) =>
    `Items of these types were left out: ${clip(types.join(', '))}.`,
  noUserMessage: 'the list has no message from the user',
});
