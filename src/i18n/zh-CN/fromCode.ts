import type { Translation } from '../catalog';
import type * as english from '../fromCode';

export const fromCodeText: Translation<typeof english.fromCodeText> = {
  title: '从代码导入',
  about:
    '支持 Swarm、OpenAI Agents SDK（Python 或 TypeScript）和 LangGraph Swarm。代码只在此标签页中读取，绝不会运行。',
  files: '选择文件或压缩包',
  folder: '选择文件夹',
  paste: '粘贴代码',
  code: '源代码',
  open: '作为设计打开',
};
