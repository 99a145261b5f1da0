import { catalog } from './catalog';

export const fromCodeText = catalog('fromCodeText', {
  title: 'From your code',
  about:
    'Swarm, the OpenAI Agents SDK (Python or TypeScript) or LangGraph Swarm. The code is read in this tab and never run.',
  files: 'Choose files or a zip',
  folder: 'Choose a folder',
  paste: 'Paste code',
  code: 'Source code',
  open: 'Open as a design',
});
