import type { Translation } from '../catalog';
import type * as english from '../importing';
import { MAX_FILE_SIZE } from '../pieces';
import { zh } from './spacing';

export const importText: Translation<typeof english.importText> = {
  pasted: '粘贴的文本',
  refused: (file) => zh`无法导入${file}`,
  partlyRefused: (file) => zh`${file}的部分内容无法导入`,
  severalRefused: (count) => zh`${count}个文件未能完整导入`,
  inFile: (file, problem) => `${file}：${problem}`,
  notText: '这不是 UTF-8 文本；请另存为 UTF-8 编码（在表格软件中选“CSV UTF-8”）',
  notReadable: '浏览器无法读取；它是文件夹，还是已被移走？',
  designNotOpened: '已跳过，因为随它一起导入的设计没有打开',
  more: (count) => zh`…还有${count}项`,
  imported: (count) => zh`已导入${count}个设计`,
  whereToFind: '点击设计的标题，可在列表中找到其余的设计。',

  linkRefused: { design: '无法打开此链接', conversation: '设计已打开，但其中的对话无法打开' },
  linkFault: {
    cut: '链接不完整。请复制完整的链接，或请对方发送文件。',
    garbled: '链接已损坏：它在传递途中被改动过。请对方重发，或改发文件。',
    tooLarge: `链接过大：解压后超过 ${MAX_FILE_SIZE}。`,
    tooNew: '此链接来自更新版本的 Baton。',
    invalid: '链接中的内容已损坏。',
  },

  unreadable: { design: '无法打开一个已存储的设计', conversation: '无法打开一个已存储的对话' },
  leftAlone: '它会原样保留，“全部导出”也会包含它。',
};
