import type { Translation } from '../catalog';
import type * as english from '../share';
import { zh } from './spacing';

export const shareText: Translation<typeof english.shareText> = {
  title: '分享此设计',
  link: '链接',
  about: '整个设计都在链接里，不会上传到任何服务器。链接绝不包含密钥。',
  packing: '正在打包…',
  copy: '复制',
  tooLong: (length) =>
    zh`链接有${length}个字符，多数聊天软件和邮件都放不下。发送文件更稳妥：用“导入”即可打开。`,
  tooLarge: '内容太多，无法生成链接。请改为发送文件：用“导入”即可打开。',
  asFile: '下载为文件',

  includeConversation: '包含对话',
  noConversation: '还没有对话。',
  aboutConversation: '对方无需密钥即可阅读，还能接着聊。',
  goesOut: (parts) => `还会包含：${parts.join('；')}。`,
  part: {
    messages: (count) => zh`${count}条消息`,
    results: (count) => zh`${count}次工具调用及其参数和结果`,
    variables: (count) => zh`${count}次变量修改`,
    reasoning: (count) => zh`${count}条回复中模型的推理过程`,
    summaries: (count) => zh`${count}份摘要`,
    errors: (count) => zh`${count}条服务商错误的原文`,
    designs: (count) => zh`此设计的${count}个早期版本`,
    models: () => '所用连接和模型的名称，以及时间和 token 数',
  },
  leftOut: '不包含：被拦截的文本和服务商的不透明数据。',

  local:
    'Baton 正在本机（localhost）运行，所以只有在同一地址运行 Baton 的地方才能打开此链接。要分享给别人，请填写已部署的 Baton 的地址。',
  hosted: '链接会在下面这个已部署的 Baton 中打开。',
  hostedAddress: '部署地址',
  hostedExample: 'https://you.github.io/baton/',
  badAddress: '请填写以 https:// 或 http:// 开头的完整地址。',

  downloadDesign: '下载设计',
  downloadPicture: '下载 PNG',
  pictureFailed: '无法生成图片。画布过大时，一张图片可能放不下。',

  embed: '嵌入网页',
  embedCode: '嵌入代码',
  aboutEmbed: '只读视图，不存储任何内容，可以回放所包含的对话。',
};
