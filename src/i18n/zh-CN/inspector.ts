import type { Translation } from '../catalog';
import type * as english from '../inspector';
import { joined } from '../pieces';
import { allOf, zh } from './spacing';

export const inspectorText: Translation<typeof english.inspectorText> = {
  name: '名称',
  description: '描述',
  descriptionHint: '其他智能体看到的介绍',
  tools: '工具',
  code: '代码',
  advanced: '高级',
  changed: (count) => (count > 0 ? zh`已改${count}项` : ''),
  toDesign: '全局设置',
  backTo: (place) => zh`返回${place}`,
  remove: (what) => zh`移除${what}`,
  moveUp: (what) => zh`上移${what}`,
  moveDown: (what) => zh`下移${what}`,
  showMore: (count) => zh`还有${count}项…`,
  id: (id) => `ID：${id}`,
  makeEntry: '设为入口',
  isEntry: '入口',
  entryHint: '最先作答。',
  makeFallback: '设为兜底',
  isFallback: '兜底',
  fallbackHint: '路由失败时接手。',
  requires: '前提条件',
  requiresHint: '用逗号分隔的变量。仅当它们都为真值时才提供。',
  sandbox: 'JavaScript，在没有网络的沙箱中运行。',
};

export const agentText: Translation<typeof english.agentText> = {
  remove: '删除此智能体',
  instructions: '指令',
  instructionsHint: '完整的系统提示词。输入 {{ 可插入变量。',
  instructionsExample: '你负责退款。做出任何承诺之前，先查询订单。',
  completions: '匹配的变量',
  attachTool: '添加工具…',
  handoffs: '可交接给',
  addHandoff: '添加交接目标…',
  reachesEveryone: '其他所有智能体。可在全局设置的“路由”中更改。',
  output: '输出',
  freeText: '自由文本',
  structured: 'JSON',
  outputHint: '添加字段后，最终回复会是包含这些字段的 JSON 对象。',
};

export const modelText: Translation<typeof english.modelText> = {
  title: '模型与设置',
  byDefault: '默认',
  settings: (count) => (count > 0 ? zh`${count}项设置` : ''),
  connection: '所用连接',
  defaultConnection: '默认连接',
  noSuchConnection: '本设备上没有叫这个名字的连接。',
  model: '模型 ID',
  modelHint: '服务商所用的写法',
  notAccepted:
    '此设计来自别处。在你接受它指定的连接和模型之前，它的智能体会使用你的默认连接和模型。',
  temperature: '温度',
  maxTokens: '最大 token 数',
  reasoning: '推理强度',
  parallel: '并行调用工具',
  allowed: '允许',
  oneAtATime: '每次一个',
  toolChoice: '工具选择',
  toolChoiceHint: '强制选择只对一次调用有效。',
  toolChoices: { auto: '由模型决定', required: '必须调用工具', none: '不得调用工具' },
};

export const handoffText: Translation<typeof english.handoffText> = {
  remove: '删除此交接',
  arrow: '交接给',
  when: '何时交接',
  whenExample: '客户想要退款。',
  hasOwnDescription: '此交接有自己的描述，所以这段文字和目标的描述都不会发给模型。',
  dropOwnDescription: '改用它们',
  previewLabel: '此交接对应的工具',
  preview: (sender) => zh`${sender}得到的工具`,
  singleHint: '它的所有交接共用这一个工具，该工具没有输入，也不能改名。',
  approve: '请求批准',
  defaultAsks: '默认：此处会询问',
  defaultPasses: '默认：此处不询问',
  always: '总是',
  never: '从不',
  gains: (receiver, tools) => zh`${receiver}可以使用敏感工具${allOf(tools)}，而发起方不能。`,
  gainsUnasked: (receiver, tools) => zh`${receiver}带有敏感工具${allOf(tools)}，但交接时不会询问。`,
  gainsNothing: '默认只在接收方带有敏感工具时询问。',
  from: '发起方',
  to: '接收方',
  addWayBack: '添加返回路径',
  wayBackTo: (name) => zh`交接给${name}`,
  input: '输入',
  inputHint: '模型交接时填写的字段，例如原因。',
  onCrossing: '交接时',
  setHint: '交接发生时要赋值的变量。',
  runScript: '运行脚本',
  aScript: '脚本',
  toolName: '工具名',
  toolNameHint: '取代 transfer_to_…',
  toolDescription: '工具描述',
  toolDescriptionHint: '取代整段描述，包括“何时交接”。',
  maxRepeats: '最多重复次数',
  maxRepeatsHint: '没有进展时，经过次数超过此值即视为循环。',
};

export const contextText: Translation<typeof english.contextText> = {
  label: '上下文',
  count: '条数',
  kinds: { full: '完整历史', last: '最近几条', text: '仅文本', summary: '摘要' },
  hints: {
    full: '发起方能看到的，接收方都能看到。',
    last: '最近的几条消息，且总是包含用户最新的一条。',
    text: '只有对话文字，不含工具调用及其结果。',
    summary: '由发起方归纳要点，需要多调用一次模型。',
  },
};

export const toolText: Translation<typeof english.toolText> = {
  create: '新建工具',
  remove: '删除此工具',
  isSensitive: '敏感',
  descriptionHint: '它做什么，模型应在何时调用',
  kind: '类型',
  kinds: {
    fixed: '固定结果',
    script: '脚本',
    ask: '由我填写',
    http: 'HTTP 请求',
    mcp: 'MCP 服务器',
    agent: '另一个智能体',
  },
  kindHints: {
    fixed: '总是返回同样的结果，用来试验路由已经足够。',
    script: inspectorText.sandbox,
    ask: '每次调用时由你输入结果。',
    http: '请求从此标签页发出，服务器须允许跨域（CORS）。',
    mcp: '通过 Streamable HTTP 从此标签页连接，服务器须允许跨域（CORS）。',
    agent: '它根据输入作答，对话仍由调用方负责。',
  },
  result: '结果',
  resultType: '结果类型',
  agent: '调用对象',
  seesMore: '让它看到对话',
  seesMoreHint: '否则它只能看到输入。',
  parameters: '参数',
  guards: '防护',
  guardsSummary: (sensitive, asks, requires) =>
    joined(
      sensitive && '敏感',
      asks && '需批准',
      requires.length > 0 && zh`需要${allOf(requires)}`,
    ) || '无',
  sensitive: '敏感',
  sensitiveHint: '如果某次交接会让此工具变得可用，须先经你批准。',
  approve: '每次调用前询问',
  approveHint: '你会先看到参数。',
  effects: '附带效果',
  effectsSummary: (variables, background) =>
    joined(variables.length > 0 && zh`设置${allOf(variables)}`, background && '后台运行') || '无',
  setHint: '调用成功后要赋值的变量。',
  background: '在后台运行',
  backgroundHint: '智能体立即继续，结果就绪后再加入对话。',
  users: '使用者',
  usersSummary: (names) => names.slice(0, 10).join('、') || '暂无',
  give: '分配给…',
  source: '原始代码',
  sourceHint: '导入时保留的代码，Baton 不会运行它。',
  dropSource: '移除原始代码',
};

export const tryText: Translation<typeof english.tryText> = {
  run: '试运行',
  arguments: '试运行参数',
  hint: '使用设计中的初始变量，且不会改动它们。',
  live: '这会发出真实的请求。',
  failed: {
    arguments: '传入的参数不符合参数定义。',
    fixed: '无法为变量赋值。',
    script: '脚本运行失败。',
    ask: '工具没有给出结果。',
    http: '请求失败。',
    mcp: '调用 MCP 服务器失败。',
  },
  told: (error) => `模型会收到：${error}`,
  outcome: '运行结果',
  nothing: '（结果为空）',
  sets: (name, value) => zh`把${name}设为 ${value}`,
  handsOff: (id) => zh`交接给${id}`,
};

export const serverText: Translation<typeof english.serverText> = {
  method: '方法',
  url: '地址',
  urlExample: 'https://example.com/weather?city={{city}}',
  urlHint: '{{city}} 会替换为同名参数。POST、PUT 和 PATCH 以 JSON 发送全部参数。',
  badAddress: '须以 https:// 或 http:// 开头，且主机名中不能有占位符。',
  server: '服务器地址',
  serverExample: 'https://example.com/mcp',
  serverHint: '首次调用前会征求你的同意。',
  remoteTool: '服务器上的工具',
  list: '列出服务器的工具',
  notListed: (error) => `无法列出服务器的工具：${error}`,
  offers: (count) => (count > 0 ? '选择一个，即可沿用它的描述和参数。' : '该服务器没有工具。'),
};

export const secretText: Translation<typeof english.secretText> = {
  needed: '服务器需要凭据',
  firstLabel: 'tool-key',
  label: '凭据名',
  hint: '设计中只保存这个名字。凭据名相同的工具共用同一份凭据。',
  value: '凭据',
  onlyTo: (origin) => zh`作为 Bearer 令牌发送，且只发往${origin}。`,
  remember: '关闭标签页后仍保留',
  rememberHint: '同源的其他页面也可能读到它。',
  keep: '保存凭据',
  forget: '清除凭据',
  kept: (origin, remembered) =>
    zh`已保存在${remembered ? '本设备上' : '此标签页中'}，仅用于${origin}。`,
  elsewhere: (origin) => zh`此凭据属于${origin}，不会发往这个地址。`,
  problems: {
    name: '请先填写凭据名。',
    origin: '请先填写地址：一份凭据只用于一个源。',
    value: '请粘贴凭据，其中只能包含普通的 ASCII 字符。',
    storage: '浏览器存储已被禁用或已满。',
  },
};

export const schemaText: Translation<typeof english.schemaText> = {
  add: '添加字段',
  asJson: '以 JSON Schema 编辑',
  asForm: '以表单编辑',
  json: 'JSON Schema',
  key: '字段名',
  type: '字段类型',
  types: {
    text: '文本',
    number: '数字',
    integer: '整数',
    flag: '布尔值',
    texts: '文本列表',
    object: '对象',
  },
  custom: '见 Schema',
  meaning: '字段说明',
  required: '必填',
  choices: '可选值',
  choicesExample: '可选值：a, b, c',
};

export const valuesText: Translation<typeof english.valuesText> = {
  add: '添加变量',
  variable: '变量名',
  type: '变量类型',
  value: '变量值',
  types: { string: '文本', number: '数字', boolean: '布尔值', json: 'JSON' },
};

export const groupText: Translation<typeof english.groupText> = {
  remove: '删除此群聊',
  members: '成员',
  addMember: '添加成员…',
  newMember: '新建成员',
  selector: '下一个由谁发言',
  selectors: {
    roundRobin: '轮流发言',
    order: '固定顺序',
    model: '由主持人选择',
    script: '由脚本选择',
  },
  selectorHints: {
    roundRobin: '成员从上到下轮流发言。',
    order: '按列表走一遍。同一成员可以出现多次。',
    model: '每轮之前多调用一次模型。主持人也可以结束讨论。',
    script: '脚本接收历史和各成员的 ID，返回一个 ID。',
  },
  selectorCode: '选择发言者的代码',
  order: '顺序',
  addTurn: '添加一次发言…',
  coordinator: '主持人',
  chooses: { nobody: '内置主持人', hint: '它的指令决定如何选择发言者。' },
  opens: { nobody: '无', hint: '为讨论开场，不计入轮数。' },
  maxRounds: '最多轮数',
  then: '结束后交给',
  keeps: '仍由群聊负责',
  endings: '提前结束',
  addRule: { keyword: '按关键词', script: '按脚本' },
  rule: (place) => zh`结束条件${place}`,
  keyword: '关键词',
  keywordHint: '须出现在成员的回复中，区分大小写。',
  ruleCode: '结束条件的代码',
};

export const designText: Translation<typeof english.designText> = {
  title: '全局设置',
  intro: '在画布上选中智能体、群聊或交接，即可在这里编辑。',
  name: '标题',
  entry: '入口',
  fallback: '兜底',
  nobody: '无',
  variables: '初始变量',
  variablesHint: '所有智能体共享的状态。每个新对话都从这些值开始。',
  routing: '路由',
  routingSummary: (turns, everyone) => joined(zh`最多调用${turns}次`, everyone && '任意交接'),
  maxTurns: '每回合调用上限',
  maxTurnsHint: '针对用户的一条消息，智能体最多可调用模型的次数。',
  resume: '后续消息交给',
  resumes: { last: '最后作答的一方', entry: '始终交给入口' },
  style: '交接方式',
  styles: { perTarget: '每个目标一个工具', single: '一个工具，列出所有目标' },
  styleHints: {
    perTarget: 'transfer_to_…，与 Swarm 和 Agents SDK 相同。',
    single: 'handoff({ target })。此时不使用各交接的输入和自定义工具名。',
  },
};

export const everyoneText: Translation<typeof english.everyoneText> = {
  label: '允许任意交接',
  hint: '每个智能体都能交接给其他任何智能体，不附带任何规则。',
  replaces: (count, withRules) => {
    const rules = withRules > 0 ? zh`，以及其中${withRules}条上的防护和其他规则` : '';
    return zh`这会取代你画的${count}条交接${rules}。此操作可以撤销。`;
  },
  replace: '取代它们',
  whichNow: '改用哪些交接？',
  restore: (count) => zh`恢复之前的${count}条`,
  drawAll: (count) => zh`画出全部${count}条`,
  drawNone: '从零开始',
};

export const guardrailText: Translation<typeof english.guardrailText> = {
  title: '护栏',
  summary: (count) => (count > 0 ? zh`${count}条` : '无'),
  hint: '被拦截的文本不会到达智能体。护栏运行失败时也会拦截。',
  add: '添加护栏',
  one: (place) => zh`护栏${place}`,
  on: '检查对象',
  sides: { input: '用户的消息', output: '智能体的回复' },
  kind: '拦截依据',
  kinds: { keywords: '关键词', script: '脚本', model: '模型判断' },
  words: '词语',
  wordsHint: '每行一个词或短语，不区分大小写。',
  prompt: '要拦截什么',
  promptExample: '拦截任何索要其他客户数据的内容。',
  message: '拦截后显示',
  messageExample: '请不要提供这类信息。',
  everyone: '适用于所有智能体',
  only: '仅当由以下智能体负责对话时',
  limit: '限定为…',
};

export const severalText: Translation<typeof english.severalText> = {
  title: (holders, handoffs) =>
    zh`已选中${allOf([...(holders > 0 ? [zh`${holders}张卡片`] : []), ...(handoffs > 0 ? [zh`${handoffs}条交接`] : [])])}`,
  remove: '删除所选',
  group: '组成群聊',
  duplicate: '创建副本',
  hint: '只选中一项，即可编辑它的属性。',
};

export const snippetText: Translation<typeof english.snippetText> = {
  tool: '对 vars 的修改会保留。',
  transfer: '发起交接：',
  handoff: 'args 是输入。对 vars 的修改会保留。',
  guardrail: '返回真值即拦截这段文本。',
  selector: '返回一个 ID。',
  stop: '返回真值即结束讨论。',
};
