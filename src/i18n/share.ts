import { catalog } from './catalog';
import { allOf, counted, formatNumber } from './format';

export const shareText = catalog('shareText', {
  title: 'Share this design',
  link: 'Link',
  about: 'The whole design is inside the link, and reaches no server. It never holds a key.',
  packing: 'Packing…',
  copy: 'Copy',
  tooLong: (length: number) =>
    `At ${formatNumber(length)} characters this is too long to paste in most chats and mail. A file is safer: “Import” opens it.`,
  tooLarge: 'This is too large for a link. Pass it on as a file: “Import” opens it.',
  asFile: 'Download as a file',

  includeConversation: 'Include conversation',
  noConversation: 'There is no conversation yet.',
  aboutConversation: 'Others can read it without a key, and continue it.',
  goesOut: (parts: string[]) => `Also goes out: ${allOf(parts)}.`,
  part: {
    messages: (count: number) => counted(count, 'message'),
    results: (count: number) => `${counted(count, 'tool call')} with arguments and results`,
    variables: (count: number) => counted(count, 'change to variables', 'changes to variables'),
    reasoning: (count: number) => `the model’s reasoning in ${counted(count, 'reply', 'replies')}`,
    summaries: (count: number) => counted(count, 'summary', 'summaries'),
    errors: (count: number) => `the text of ${counted(count, 'provider error')}`,
    designs: (count: number) => `${counted(count, 'earlier version')} of the design`,
    models: () => 'the names of the connections and models used, with times and token counts',
  },
  leftOut: 'Left out: blocked text and providers’ opaque data.',

  local:
    'Baton runs on this computer (localhost), so the link will only open where Baton runs at the same address. For other people, give the address of a hosted Baton.',
  hosted: 'Links open in the hosted Baton below.',
  hostedAddress: 'Hosted address',
  hostedExample: 'https://you.github.io/baton/',
  badAddress: 'Give a whole address that starts with https:// or http://.',

  downloadDesign: 'Download design',
  downloadPicture: 'Download PNG',
  pictureFailed: 'The picture could not be made. A very large canvas may not fit in one.',

  embed: 'Embed in a page',
  embedCode: 'Embed code',
  aboutEmbed: 'A read-only view that stores nothing. It can replay an included conversation.',
});
