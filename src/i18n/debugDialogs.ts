import { catalog } from './catalog';
import { counted } from './format';

export const requestText = catalog('requestText', {
  title: (call: string) => `Request of ${call}`,
  views: 'Form of the request',
  view: { readable: 'Readable', json: 'Exact JSON', changes: 'Changes' },
  system: 'System message',
  noSystem: 'None: the agent has no instructions.',
  messages: (count: number) => counted(count, 'message'),
  tools: (count: number) => counted(count, 'tool'),
  settings: 'Settings',
  copyJson: 'Copy JSON',
  copyCurl: 'Copy as curl',
  curlHint: 'The command takes the key from $API_KEY.',
  rebuilt: (then: string, now: string) =>
    `Baton ${then} made this call. Baton ${now} rebuilt the request, which may differ.`,
  fromHistory: 'This reply was imported. The request is what the open design would have sent.',
  notSent: 'No provider got this request. The JSON is what a Chat Completions server would get.',
  first: 'This is the first call of its kind, so there is nothing to compare it with.',
  since: (agent: string) => `Since the previous call, to ${agent}:`,
  same: 'Nothing changed.',
  newSystem: 'New system message',
  newSettings: 'New settings',
  toolsAdded: 'Tools added',
  toolsRemoved: 'Tools removed',
  toolsChanged: 'Tools changed',
  messagesAdded: 'Messages added',
  messagesRemoved: 'Messages no longer seen',
});

export const forkText = catalog('forkText', {
  title: 'Fork with a change',
  hint: 'The fork runs on the design as it is now. The original stays as it is.',
  submit: 'Fork',
  text: 'What you say instead',
  result: (tool: string) => `What ${tool} returns instead`,
  change: 'What to change',
  changes: { model: 'Ask another model', handoff: 'Force a handoff' },
  runsOn: 'Runs on',
  demo: 'Offline demo',
  modelId: 'LLM',
  modelHint: 'It answers for every agent until this turn ends.',
  target: 'Hand over to',
  input: 'Input, as JSON',
  notAnObject: 'This has to be a JSON object.',
});

export const compareText = catalog('compareText', {
  title: 'Compare two branches',
  current: 'This conversation',
  other: 'The other conversation',
  option: (title: string, when: string, kind: 'original' | 'fork' | 'chat') =>
    `${{ original: 'Original', fork: 'Fork', chat: 'Chat' }[kind]} of ${when}: ${title}`,
  open: 'Open',
  alone:
    'This design has no other conversation yet. Select a model call in the timeline and fork from it.',
  firstDifference: 'First difference',
  same: 'The two are the same.',
  showCommon: (count: number) => `Show ${counted(count, 'earlier step')} in common`,
  ends: 'Ends here.',
});
