import { PRESETS } from '../engine/model/presets';
import { catalog } from './catalog';
import { counted, formatNumber } from './format';

export const connectionText = catalog('connectionText', {
  title: 'Connections',
  saved: 'On this device',
  isDefault: 'default',
  addMissing: (name: string) => `Set up ${name}`,
  addAnother: 'Add another',
  provider: 'Provider',
  custom: 'Custom',
  presets: {
    qwen: PRESETS.qwen.label,
    qwenBeijing: PRESETS.qwenBeijing.label,
    glm: PRESETS.glm.label,
  },
  hosted: 'Hosted',
  local: 'On your computer',
  aboutByHand:
    'You get each request, and write the reply or pick the tool. That walks through a design with no key, under every rule of a real run.',
  aboutDemo:
    'A simulated model that runs in this tab and needs no key. It picks tools and handoffs by matching words, so it shows how a design is wired, not how a real model would route.',
  baseUrl: 'Base URL',
  baseUrlExample: 'https://example.com/v1',
  azureExample: 'https://RESOURCE.openai.azure.com/openai/v1',
  key: 'API key',
  keyOptional: 'Leave empty if the server needs none',
  keyStays: 'Sent only to the address above.',
  keyDropped: 'The address has changed, so enter the key again.',
  getKey: 'Get a key',
  reveal: 'Reveal',
  remember: 'Remember on this device',
  rememberHint: (origin: string) =>
    `Otherwise the key is forgotten with this tab. Other pages at ${origin} could read a remembered key.`,
  model: 'Model',
  azureModel: 'The name of your deployment.',
  browse: 'Browse',
  list: {
    label: 'Available ids',
    loading: 'Asking for the list…',
    count: (shown: number, all: number) =>
      shown === all
        ? `${counted(all, 'id')}. Type above to search.`
        : `${formatNumber(shown)} of ${counted(all, 'id')}. Type above to narrow the list.`,
    none: 'Nothing listed matches. An id that you type works all the same.',
    failed: 'The list could not be fetched. You can still type an id.',
  },
  more: 'More options',
  label: 'Label',
  labelHint: 'Agents choose a connection by this.',
  api: 'Protocol',
  apis: { chat: 'Chat Completions', responses: 'Responses' },
  override: 'Use the default for every agent',
  overrideHint:
    'Replaces the connections and models that agents name, to try a design on one model.',
  callCap: 'Call limit',
  callCapHint: 'The most model calls that one message may cause. No design can raise it.',
  save: 'Save',
  keep: 'Keep, not as default',
  remove: 'Remove',
  faults: {
    name: { blank: 'Enter a label.', taken: 'Another connection has this label.' },
    baseUrl: {
      blank: 'Enter the address of the API.',
      notHttp: 'This is not an http or https address.',
      credentials: 'Leave the user and password out of the address, and use the key field.',
    },
    key: {
      blank: 'This provider needs a key.',
      unsendable: 'This holds characters that no key has. Copy it again.',
    },
    model: { blank: 'Enter a model id, or browse for one.' },
    callCap: 'Enter a whole number, 1 or more.',
  },
  setUp: {
    custom: 'Any server with an OpenAI-compatible API that allows this page through CORS.',
    anthropic: 'Use a key that belongs to a workspace.',
    qwen: 'A key works only in the region where it was made.',
    kimi: 'For a key from the Chinese platform, change .ai to .cn. Kimi Code refuses browsers.',
    glm: 'api.z.ai refuses browsers. With an account there, reach GLM through OpenRouter.',
    ollama: 'Let this page through CORS, and raise the small default context:',
    lmStudio: 'Start the server with CORS on:',
    llamaCpp: 'Start the server with a model whose template supports tools:',
    vllm: 'Start the server with tool calls on:',
  },
  signIn: {
    button: 'Sign in with OpenRouter',
    impossible: 'Signing in needs an https page that may use storage. Paste a key instead.',
    failed: 'Signing in with OpenRouter did not work',
    notAsked: 'This tab did not start that sign-in. Start again from the connection dialog.',
    noAnswer: 'OpenRouter gave no key. Try again, or paste a key.',
  },
  test: {
    button: 'Test connection',
    running: 'Asking for a line of text, then for a tool call…',
    works: 'It writes text and calls tools.',
    noToolCall:
      'It writes text, but did not call the tool that it was asked to. Handoffs are tool calls, so choose a model that supports them.',
    said: (text: string) => `It said: “${text}”`,
    failedOnTools: 'It writes text, but the request with a tool failed.',
  },
  /** Where the chat's advice does not fit a dialog with no conversation in it. */
  advice: {
    key: 'Check the key, and that it was made for this provider and region.',
    network: 'Check the address, that the server is running, and that it allows this page (CORS).',
    notFound: 'Check the model id, that your key may use it, and the address. Most end in /v1.',
    notAnApi: 'Check the address. Most end in /v1.',
    contextOverflow: 'Raise the context size on the server.',
    badRequest: 'Check the model id, and that the model supports tools.',
    cut: 'Try again, and check any proxy on the way.',
    stalled: 'Check that the server is not overloaded.',
    empty: 'Try another model.',
  },
});
