import { MAX_ZIP_BYTES } from '../../engine/limits';
import type { Translation } from '../catalog';
import type * as english from '../codeImport';
import { MAX_FILE_SIZE, megabytes } from '../pieces';
import { SDK_NAMES } from '../sdks';
import { allOf, zh } from './spacing';

export const codeImportText: Translation<typeof english.codeImportText> = {
  untitled: '导入的代码',
  theCode: '代码',
  syntax: (file, line, column) => `${file}：第 ${line} 行第 ${column} 列有语法错误。`,
  refusal: {
    noAgents:
      '没有找到智能体。Baton 能读取 Swarm、OpenAI Agents SDK（Python 和 TypeScript）以及 LangGraph Swarm。',
    tooComplex: '代码过于复杂，不运行就无法分析。请只导入构建智能体的文件。',
  },
  fault: {
    tooLarge: `源代码过大：总计超过 ${MAX_FILE_SIZE}`,
    zipTooLarge: `压缩包过大：超过 ${megabytes(MAX_ZIP_BYTES)}`,
    badZip: '压缩包已损坏或已加密',
  },

  report: '导入报告',
  dismiss: '关闭报告',
  found: (agents, handoffs, tools) => zh`${agents}个智能体、${handoffs}条交接、${tools}个工具`,
  from: (files, sdks) => zh`· 来自${files}个${allOf(sdks.map((sdk) => SDK_NAMES[sdk]))} 文件`,
  nothingLost: '没有丢失任何内容。',
  lost: (count) => zh`与代码有${count}处差异`,
  place: (file, line) => `${file}:${line}`,
  loss: {
    text: '这段文本只有运行时才能确定，已标记为“[unresolved: …]”。',
    branch: '文本取决于条件，这里保留了最后一个分支。',
    formatted: '代码会格式化这个变量，Baton 则原样填入。',
    braces: '代码会原样发送这些双花括号，Baton 则会填入变量。',
    name: '无法确定智能体的名称，已为它另取一个。',
    renamed: '已有同名的智能体，因此为它加了编号。',
    tool: '找不到此工具的定义，已用占位工具代替。',
    hostedTool: '此工具由服务商运行，已用占位工具代替。',
    toolRenamed: '此工具的名称已被占用或无效，已改名。',
    toolCycle: '此智能体工具会绕回调用方，或嵌套过深，改为返回替代结果。',
    standIn: '工具的代码已保留，但不会运行。它返回替代结果，你可以修改。',
    schema: '无法读取此类型，因此允许任意值。',
    handoff: '找不到交接的目标智能体，已略去这条交接。',
    agent: '找不到此智能体的定义，已用占位智能体代替。',
    splitHandoff: '一个函数在多个智能体之间选择，现已拆成多条交接。',
    conditional: '代码只在特定条件下提供或执行此项，这里则总是如此。',
    disabled: '有工具或交接在代码中被关闭，已略去。',
    condition: '无法读取何时提供此工具或交接的条件，改为总是提供。',
    approval: '代码只在某些情况下请求批准，这里则每次都会询问。',
    filter: '无法读取此历史过滤器，改为传递完整的对话。',
    effect: '此变量的值只有运行时才能确定，已设为示例值。',
    guardrail: '无法读取此护栏。它的占位护栏不会拦截任何内容。',
    judge: '此护栏所询问的智能体已转为它的提示词。请确认其中写明了要拦截什么。',
    keywords: '此护栏已转为词语列表，匹配时不区分大小写。',
    option: '设计中没有对应的设置，已略去。',
    variable: '此变量的初始值只有运行时才能确定。请在“变量”中设置。',
    copy: '代码为某次运行复制并调整了智能体。这里只保留副本必定会添加的内容。',
    unfollowed: '智能体被传给了未导入的代码，它添加的交接不在设计中。',
    notBuilt: '此处的智能体构建于未跟踪的代码路径上，已略去。',
    unreadable: '此文件有语法错误，已跳过。',
    encoding: '此文件不是 UTF-8 编码，部分字符已丢失。',
    tooComplex: '此函数过于复杂，未能分析完。',
    entry: '没有运行调用指明入口，因此根据交接推断。',
    lostFallback: '此智能体在代码中是兜底，在设计中不是。请重新选择。',
    lostGroup: '已略去此群聊。指向它的交接改为指向一个同名的普通智能体。',
    lostRule: '这些交接规则由辅助代码执行，导入时不会读取。请重新设置。',
    lostSensitive: '此智能体的工具不再标记为敏感，交接给它时不会请求批准。',
    lostGuard: '此工具的防护由辅助代码执行，导入时不会读取。请重新设置。',
    lostGuardrail: '此护栏由辅助代码执行，导入时不会读取，已略去。',
    secret: '这里原有密钥或地址，已替换为“[removed]”。',
  },
  more: (count) => zh`再显示${count}项`,
};
