import type { Translation } from '../catalog';
import type * as english from '../code';
import { TARGET_NAMES } from '../sdks';
import { allOf, zh } from './spacing';

const SUBJECTS_SHOWN = 6;

export const codeText: Translation<typeof english.codeText> = {
  target: '目标',
  targets: TARGET_NAMES,
  download: '下载代码',
  project: '项目压缩包',
  aboutProject: '代码及其依赖、README，以及由用例生成的测试',
  projectFailed: '无法打包项目。请检查网络后重试。',
  copy: '复制',
  source: '导出的源代码',
  size: (file, lines) => zh`${file} · ${lines}行`,

  differences: '此代码与设计的差异',
  note: {
    scriptTool: '脚本工具是 JavaScript，移植到 Python 之前会运行失败',
    scriptHandoff: '带脚本的交接在脚本移植到 Python 之前会被拒绝',
    scriptGuardrail: '脚本护栏在移植到 Python 之前会拦截所有文本',
    scriptSelector: '用脚本选择发言者的群聊改为轮流发言',
    scriptStop: '用脚本结束的群聊会继续，直到满足其他结束条件或到达最后一轮',
    scriptTransfer: '脚本工具返回的交接不会执行',
    standIn: '导入的工具返回替代结果，原代码保留在注释中，不会运行',
    uncheckedArguments: '参数不会按 Schema 校验',
    background: '后台工具和其他工具一样，需要等待结果',
    badAddress: '地址无效的工具总是失败',
    liveTool: '工具不经询问就会访问服务器',
    secret: '凭据从环境变量读取',
    connection: '指定了连接的智能体也和其他智能体一样使用 OPENAI_BASE_URL',
    parallelHandoffs: '两个智能体之间的多条交接共用第一条的设置，并合并所有防护',
  },
  subjects: (names) =>
    names.length > SUBJECTS_SHOWN
      ? zh`：${names.slice(0, SUBJECTS_SHOWN).join('、')}等${names.length}项。`
      : `：${allOf(names)}。`,
};
