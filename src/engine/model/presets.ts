import { NO_SIGNATURE, PLAIN_IDS, SHORT_IDS, type Dialect } from './dialect';

export type Api = 'chat' | 'responses';

export interface Preset {
  /** A brand, the same in every language. */
  label: string;
  /** Empty where each person has an address of their own. */
  baseUrl: string;
  api: Api;
  /** Where to get a key. The dialog asks for one wherever this is set. */
  keyUrl?: string;
  /** Starts a local server so that a page at this origin can use its tools. */
  command?: (origin: string) => string;
  /** Its id in the price list. */
  prices?: string;
  headers?: Record<string, string>;
  /** What its list of models needs on top. */
  listHeaders?: (key: string) => Record<string, string>;
  dialect: Dialect;
}

const QWEN: Dialect = { noSchema: 'always', reasoningField: 'enable_thinking' };

// Local servers hold the whole reply to a schema's grammar, which leaves no room for a tool call.
const LOCAL: Dialect = { noSchema: 'withTools' };

const TABLE = {
  custom: { label: 'Custom', baseUrl: '', api: 'chat', dialect: {} },
  openai: {
    label: 'OpenAI',
    baseUrl: 'https://api.openai.com/v1',
    api: 'responses',
    keyUrl: 'https://platform.openai.com/api-keys',
    prices: 'openai',
    dialect: { callIds: PLAIN_IDS },
  },
  azure: {
    label: 'Azure OpenAI',
    baseUrl: '',
    api: 'responses',
    keyUrl: 'https://ai.azure.com',
    prices: 'azure',
    dialect: { callIds: PLAIN_IDS },
  },
  anthropic: {
    label: 'Anthropic',
    baseUrl: 'https://api.anthropic.com/v1',
    api: 'chat',
    keyUrl: 'https://platform.claude.com/settings/keys',
    prices: 'anthropic',
    headers: { 'anthropic-dangerous-direct-browser-access': 'true' },
    listHeaders: (key) => ({ 'x-api-key': key, 'anthropic-version': '2023-06-01' }),
    dialect: { noSchema: 'always', callIds: PLAIN_IDS },
  },
  gemini: {
    label: 'Gemini',
    baseUrl: 'https://generativelanguage.googleapis.com/v1beta/openai',
    api: 'chat',
    keyUrl: 'https://aistudio.google.com/apikey',
    prices: 'google',
    dialect: { noSchema: 'withTools', missingSignature: NO_SIGNATURE },
  },
  openrouter: {
    label: 'OpenRouter',
    baseUrl: 'https://openrouter.ai/api/v1',
    api: 'chat',
    keyUrl: 'https://openrouter.ai/settings/keys',
    prices: 'openrouter',
    dialect: { reasoningField: 'reasoning' },
  },
  deepseek: {
    label: 'DeepSeek',
    baseUrl: 'https://api.deepseek.com',
    api: 'chat',
    keyUrl: 'https://platform.deepseek.com/api_keys',
    prices: 'deepseek',
    dialect: { noSchema: 'always', reasoningField: 'thinking', missingReasoning: '' },
  },
  qwen: {
    label: 'Qwen (international)',
    baseUrl: 'https://dashscope-intl.aliyuncs.com/compatible-mode/v1',
    api: 'chat',
    keyUrl: 'https://modelstudio.console.alibabacloud.com',
    dialect: QWEN,
  },
  qwenBeijing: {
    label: 'Qwen (Beijing)',
    baseUrl: 'https://dashscope.aliyuncs.com/compatible-mode/v1',
    api: 'chat',
    keyUrl: 'https://bailian.console.aliyun.com',
    dialect: QWEN,
  },
  kimi: {
    label: 'Kimi',
    baseUrl: 'https://api.moonshot.ai/v1',
    api: 'chat',
    keyUrl: 'https://platform.moonshot.ai/console/api-keys',
    prices: 'moonshotai',
    dialect: { noSchema: 'always', reasoningField: 'thinking', missingReasoning: ' ' },
  },
  glm: {
    label: 'Zhipu GLM',
    baseUrl: 'https://open.bigmodel.cn/api/paas/v4',
    api: 'chat',
    keyUrl: 'https://open.bigmodel.cn/usercenter/apikeys',
    prices: 'zhipuai',
    dialect: { toolChoice: 'unsupported', noSchema: 'always', reasoningField: 'thinking' },
  },
  groq: {
    label: 'Groq',
    baseUrl: 'https://api.groq.com/openai/v1',
    api: 'chat',
    keyUrl: 'https://console.groq.com/keys',
    prices: 'groq',
    dialect: { noSchema: 'withTools', noReasoning: true },
  },
  mistral: {
    label: 'Mistral',
    baseUrl: 'https://api.mistral.ai/v1',
    api: 'chat',
    keyUrl: 'https://console.mistral.ai/api-keys',
    prices: 'mistral',
    dialect: {
      noSchema: 'withTools',
      noReasoning: true,
      callIds: SHORT_IDS,
      bridgeAfterTool: true,
    },
  },
  xai: {
    label: 'xAI',
    baseUrl: 'https://api.x.ai/v1',
    api: 'responses',
    keyUrl: 'https://console.x.ai',
    prices: 'x-ai',
    dialect: { callIds: PLAIN_IDS },
  },
  ollama: {
    label: 'Ollama',
    baseUrl: 'http://localhost:11434/v1',
    command: (origin) => `OLLAMA_ORIGINS=${origin} OLLAMA_CONTEXT_LENGTH=16384 ollama serve`,
    api: 'chat',
    dialect: { ...LOCAL, toolChoice: 'unsupported' },
  },
  lmStudio: {
    label: 'LM Studio',
    baseUrl: 'http://localhost:1234/v1',
    command: () => 'lms server start --cors',
    api: 'chat',
    dialect: { ...LOCAL, toolChoice: 'unnamed' },
  },
  llamaCpp: {
    label: 'llama.cpp',
    baseUrl: 'http://localhost:8080/v1',
    command: () => 'llama-server -m MODEL.gguf --jinja -c 16384',
    api: 'chat',
    dialect: { ...LOCAL, toolChoice: 'unnamed' },
  },
  vllm: {
    label: 'vLLM',
    baseUrl: 'http://localhost:8000/v1',
    command: () => 'vllm serve MODEL --enable-auto-tool-choice --tool-call-parser PARSER',
    api: 'chat',
    dialect: LOCAL,
  },
} satisfies Record<string, Preset>;

export type PresetId = keyof typeof TABLE;

export const PRESETS: Record<PresetId, Preset> = TABLE;
export const PRESET_IDS = Object.keys(TABLE) as PresetId[];

/** An id that this version does not know is read as Custom. */
export function presetIdOf(id: string | undefined): PresetId {
  return PRESET_IDS.find((known) => known === id) ?? 'custom';
}
