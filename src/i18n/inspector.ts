import { catalog } from './catalog';
import { allOf, counted, formatNumber } from './format';
import { joined } from './pieces';

// Labels keep clear of the words by which other controls on the screen are found, such as Message.

export const inspectorText = catalog('inspectorText', {
  name: 'Name',
  description: 'Description',
  descriptionHint: 'What other agents are told about it',
  tools: 'Tools',
  code: 'Code',
  advanced: 'Advanced',
  changed: (count: number) => (count > 0 ? `${formatNumber(count)} changed` : ''),
  toDesign: 'Design settings',
  backTo: (place: string) => `Back to ${place}`,
  remove: (what: string) => `Remove ${what}`,
  moveUp: (what: string) => `Move ${what} up`,
  moveDown: (what: string) => `Move ${what} down`,
  showMore: (count: number) => `${formatNumber(count)} more…`,
  id: (id: string) => `id: ${id}`,
  makeEntry: 'Make entry',
  isEntry: 'The entry',
  entryHint: 'Answers first.',
  makeFallback: 'Make fallback',
  isFallback: 'The fallback',
  fallbackHint: 'Takes over when routing fails.',
  requires: 'Requires',
  requiresHint: 'Variables, with commas between. It is offered only while all of them are truthy.',
  sandbox: 'JavaScript, run in a sandbox with no network.',
});

export const agentText = catalog('agentText', {
  remove: 'Delete this agent',
  instructions: 'Instructions',
  instructionsHint: 'The whole system prompt. Type {{ to fill in a variable.',
  instructionsExample: 'You handle refunds. Look up the order before you promise anything.',
  completions: 'Matching variables',
  attachTool: 'Attach a tool…',
  handoffs: 'Hands off to',
  addHandoff: 'Add a handoff to…',
  reachesEveryone: 'Every other agent. This is set in the design settings, under Routing.',
  output: 'Output',
  freeText: 'Free text',
  structured: 'JSON',
  outputHint: 'With fields, the final reply is a JSON object that has them.',
});

export const modelText = catalog('modelText', {
  title: 'Model and settings',
  byDefault: 'Default',
  settings: (count: number) => (count > 0 ? counted(count, 'setting') : ''),
  connection: 'Runs on',
  defaultConnection: 'Default connection',
  noSuchConnection: 'This device has no connection that is called so.',
  model: 'LLM',
  modelHint: 'A model id',
  notAccepted:
    'This design came from elsewhere. Its agents use your default connection and model until you accept the ones that it names.',
  temperature: 'Temperature',
  maxTokens: 'Max tokens',
  reasoning: 'Reasoning effort',
  parallel: 'Parallel tool calls',
  allowed: 'Allowed',
  oneAtATime: 'One at a time',
  toolChoice: 'Tool choice',
  toolChoiceHint: 'A forced choice lasts for one call.',
  toolChoices: { auto: 'The model decides', required: 'Must call a tool', none: 'May call none' },
});

export const handoffText = catalog('handoffText', {
  remove: 'Delete this handoff',
  arrow: 'to',
  when: 'When',
  whenExample: 'The customer wants money back.',
  hasOwnDescription:
    'This handoff has a description of its own, so neither this text nor the target’s description is sent.',
  dropOwnDescription: 'Use them instead',
  previewLabel: 'The handoff as a tool',
  preview: (sender: string) => `The tool that ${sender} gets`,
  singleHint: 'All its handoffs share this one tool, which has no input and cannot be renamed.',
  approve: 'Ask for approval',
  defaultAsks: 'Default: asks here',
  defaultPasses: 'Default: does not ask here',
  always: 'Always',
  never: 'Never',
  gains: (receiver: string, tools: string[]) =>
    `${receiver} can use ${allOf(tools)}, marked as sensitive, and the sender cannot.`,
  gainsUnasked: (receiver: string, tools: string[]) =>
    `${receiver} brings ${allOf(tools)}, marked as sensitive, and nobody is asked.`,
  gainsNothing: 'The default asks only when the receiver brings a sensitive tool.',
  from: 'From',
  to: 'To',
  addWayBack: 'Add a way back',
  wayBackTo: (name: string) => `A handoff to ${name}`,
  input: 'Input',
  inputHint: 'Fields that the model fills in as it hands off, such as a reason.',
  onCrossing: 'On crossing',
  setHint: 'Variables that are set when the handoff is made.',
  runScript: 'Run a script',
  aScript: 'a script',
  toolName: 'Tool name',
  toolNameHint: 'Replaces transfer_to_…',
  toolDescription: 'Tool description',
  toolDescriptionHint: 'Replaces the whole description, When included.',
  maxRepeats: 'Max repeats',
  maxRepeatsHint: 'More crossings than this without progress count as a loop.',
});

export const contextText = catalog('contextText', {
  label: 'Context',
  count: 'How many',
  kinds: { full: 'Full history', last: 'The last few', text: 'Text only', summary: 'A summary' },
  hints: {
    full: 'The receiver sees all that the sender could.',
    last: 'The last messages, and always the user’s latest.',
    text: 'What was said, without tool calls and results.',
    summary: 'The sender writes down the key points, in one more model call.',
  },
});

export const toolText = catalog('toolText', {
  create: 'New tool',
  remove: 'Delete this tool',
  isSensitive: 'sensitive',
  descriptionHint: 'What it does, and when the model should call it',
  kind: 'Kind',
  kinds: {
    fixed: 'Fixed result',
    script: 'Script',
    ask: 'Ask me',
    http: 'HTTP request',
    mcp: 'MCP server',
    agent: 'Another agent',
  },
  kindHints: {
    fixed: 'Always gives the same result. Enough to try out the routing.',
    script: inspectorText.sandbox,
    ask: 'You type the result at each call.',
    http: 'Sent from this tab, so the server has to allow CORS.',
    mcp: 'Over Streamable HTTP, from this tab, so the server has to allow CORS.',
    agent: 'It answers an input, and the caller keeps the conversation.',
  },
  result: 'Result',
  resultType: 'Given as',
  agent: 'Calls',
  seesMore: 'Show it the conversation',
  seesMoreHint: 'Otherwise it sees only the input.',
  parameters: 'Parameters',
  guards: 'Guards',
  guardsSummary: (sensitive: boolean, asks: boolean, requires: string[]) =>
    joined(
      sensitive && 'sensitive',
      asks && 'asks',
      requires.length > 0 && `requires ${allOf(requires)}`,
    ) || 'None',
  sensitive: 'Sensitive',
  sensitiveHint: 'A handoff that brings this tool within reach waits for your approval.',
  approve: 'Ask before each call',
  approveHint: 'You see the arguments first.',
  effects: 'Effects',
  effectsSummary: (variables: string[], background: boolean | undefined) =>
    joined(variables.length > 0 && `sets ${allOf(variables)}`, background && 'in the background') ||
    'None',
  setHint: 'Variables that are set after a successful call.',
  background: 'Run in the background',
  backgroundHint: 'The agent goes on at once, and the result joins when it is ready.',
  users: 'Used by',
  usersSummary: (names: string[]) => names.slice(0, 10).join(', ') || 'Nobody yet',
  give: 'Give it to…',
  source: 'Original source',
  sourceHint: 'Kept from an import. Baton never runs it.',
  dropSource: 'Remove the source',
});

export const tryText = catalog('tryText', {
  run: 'Try it',
  arguments: 'Arguments to try',
  hint: 'Starts from the design’s variables, and changes none of them.',
  live: 'This sends a real request.',
  failed: {
    arguments: 'The arguments do not fit the parameters.',
    fixed: 'A variable could not be set.',
    script: 'The script failed.',
    ask: 'The tool gave no result.',
    http: 'The request failed.',
    mcp: 'The call to the MCP server failed.',
  },
  told: (error: string) => `A model would be told: ${error}`,
  outcome: 'Outcome',
  nothing: '(an empty result)',
  sets: (name: string, value: string) => `Sets ${name} to ${value}`,
  handsOff: (id: string) => `Hands off to ${id}`,
});

export const serverText = catalog('serverText', {
  method: 'Method',
  url: 'Address',
  urlExample: 'https://example.com/weather?city={{city}}',
  urlHint: '{{city}} stands for the parameter city. POST, PUT and PATCH send all as JSON.',
  badAddress: 'It has to start with https:// or http:// and a host that holds no placeholder.',
  server: 'Server address',
  serverExample: 'https://example.com/mcp',
  serverHint: 'You are asked before the first call to it.',
  remoteTool: 'Tool on the server',
  list: 'List the server’s tools',
  notListed: (error: string) => `The server’s tools could not be listed. ${error}`,
  offers: (count: number) =>
    count > 0 ? 'Pick one to take its description and parameters.' : 'The server has no tools.',
});

export const secretText = catalog('secretText', {
  needed: 'The server needs a key',
  firstLabel: 'tool-key',
  label: 'Secret’s label',
  hint: 'Only this label is in the design. Tools with the same label share the secret.',
  value: 'Secret',
  onlyTo: (origin: string) => `Sent as a bearer token, and only to ${origin}.`,
  remember: 'Keep after this tab closes',
  rememberHint: 'Other pages of this origin could then read it.',
  keep: 'Keep the secret',
  forget: 'Forget the secret',
  kept: (origin: string, remembered: boolean) =>
    `Kept ${remembered ? 'on this device' : 'in this tab'}, for ${origin} only.`,
  elsewhere: (origin: string) => `This secret is for ${origin}, so it is not sent to this address.`,
  problems: {
    name: 'Give the secret a label first.',
    origin: 'Fill in the address first: a secret is kept for one origin.',
    value: 'Paste the value. It can hold only plain ASCII characters.',
    storage: 'The browser’s storage is blocked or full.',
  },
});

export const schemaText = catalog('schemaText', {
  add: 'Add a field',
  asJson: 'Edit as JSON Schema',
  asForm: 'Edit as a form',
  json: 'JSON Schema',
  key: 'Field key',
  type: 'Field type',
  types: {
    text: 'Text',
    number: 'Number',
    integer: 'Whole number',
    flag: 'True/false',
    texts: 'List of texts',
    object: 'Object',
  },
  custom: 'As in schema',
  meaning: 'What it holds',
  required: 'Required',
  choices: 'Allowed values',
  choicesExample: 'Allowed values: a, b, c',
});

export const valuesText = catalog('valuesText', {
  add: 'Add a variable',
  variable: 'Variable key',
  type: 'Variable type',
  value: 'Variable value',
  types: { string: 'Text', number: 'Number', boolean: 'True/false', json: 'JSON' },
});

export const groupText = catalog('groupText', {
  remove: 'Delete this group',
  members: 'Members',
  addMember: 'Add a member…',
  newMember: 'New member',
  selector: 'Who speaks next',
  selectors: {
    roundRobin: 'Round robin',
    order: 'A fixed order',
    model: 'A coordinator chooses',
    script: 'A script chooses',
  },
  selectorHints: {
    roundRobin: 'The members take turns, from the top.',
    order: 'The list is followed once. A member may be in it twice.',
    model: 'One more model call before each round. It may also end the discussion.',
    script: 'It gets the history and the members’ ids, and returns an id.',
  },
  selectorCode: 'Selector code',
  order: 'Order',
  addTurn: 'Add a turn for…',
  coordinator: 'Coordinator',
  chooses: { nobody: 'The built-in one', hint: 'Its instructions guide the choice of speaker.' },
  opens: { nobody: 'Nobody', hint: 'Opens the discussion. That is not a round.' },
  maxRounds: 'Max rounds',
  then: 'Afterwards',
  keeps: 'The group stays',
  endings: 'End early',
  addRule: { keyword: 'On a keyword', script: 'By a script' },
  rule: (place: number) => `ending ${formatNumber(place)}`,
  keyword: 'Keyword',
  keywordHint: 'In exact case, in a member’s reply.',
  ruleCode: 'Ending code',
});

export const designText = catalog('designText', {
  title: 'Design settings',
  intro: 'Select an agent, a group or a handoff on the canvas to edit it here.',
  name: 'Title',
  entry: 'Entry',
  fallback: 'Fallback',
  nobody: 'Nobody',
  variables: 'Starting variables',
  variablesHint: 'State that all agents share. Each new chat starts from these values.',
  routing: 'Routing',
  routingSummary: (turns: number, everyone: boolean) =>
    joined(`at most ${counted(turns, 'turn')}`, everyone && 'everyone reaches everyone'),
  maxTurns: 'Max turns',
  maxTurnsHint: 'Model calls by agents for one message from the user.',
  resume: 'A follow-up goes to',
  resumes: { last: 'Whoever answered last', entry: 'The entry, every time' },
  style: 'Handoff style',
  styles: { perTarget: 'One tool for each target', single: 'One tool with a list of targets' },
  styleHints: {
    perTarget: 'transfer_to_…, as in Swarm and the Agents SDK.',
    single: 'handoff({ target }). A handoff’s input and own tool name are then not used.',
  },
});

export const everyoneText = catalog('everyoneText', {
  label: 'Everyone may reach everyone',
  hint: 'Each agent can hand off to every other agent, with no rules on the way.',
  replaces: (count: number, withRules: number) =>
    `This replaces the ${counted(count, 'handoff')} that you drew${
      withRules > 0 ? `, and the guards and other rules on ${formatNumber(withRules)} of them` : ''
    }. You can undo it.`,
  replace: 'Replace them',
  whichNow: 'Which handoffs should there be instead?',
  restore: (count: number) => `The ${formatNumber(count)} from before`,
  drawAll: (count: number) => `Draw all ${formatNumber(count)}`,
  drawNone: 'Start with none',
});

export const guardrailText = catalog('guardrailText', {
  title: 'Guardrails',
  summary: (count: number) => (count > 0 ? formatNumber(count) : 'None'),
  hint: 'Blocked text never reaches an agent. A guardrail that fails to run blocks too.',
  add: 'Add a guardrail',
  one: (place: number) => `guardrail ${formatNumber(place)}`,
  on: 'Watches',
  sides: { input: 'What the user says', output: 'What agents reply' },
  kind: 'Blocks by',
  kinds: { keywords: 'Keywords', script: 'A script', model: 'Asking a model' },
  words: 'Words',
  wordsHint: 'One word or phrase a line, in any case.',
  prompt: 'What to block',
  promptExample: 'Block anything that asks for another customer’s data.',
  message: 'Shown instead',
  messageExample: 'Please leave that out.',
  everyone: 'For every agent',
  only: 'Only while the conversation is with',
  limit: 'Limit it to…',
});

export const severalText = catalog('severalText', {
  title: (holders: number, handoffs: number) =>
    `${allOf([
      ...(holders > 0 ? [counted(holders, 'card')] : []),
      ...(handoffs > 0 ? [counted(handoffs, 'handoff')] : []),
    ])} selected`,
  remove: 'Delete these',
  group: 'Make a group of these',
  duplicate: 'Duplicate these',
  hint: 'Select just one to edit its fields.',
});

/** The comments in a new script. */
export const snippetText = catalog('snippetText', {
  tool: 'Changes to vars are kept.',
  transfer: 'To transfer:',
  handoff: 'args is the input. Changes to vars are kept.',
  guardrail: 'A truthy value blocks the text.',
  selector: 'Return an id.',
  stop: 'A truthy value ends the discussion.',
});
