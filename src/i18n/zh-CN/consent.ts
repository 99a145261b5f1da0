import type { Translation } from '../catalog';
import type * as english from '../consent';

export const consentText: Translation<typeof english.consentText> = {
  title: '已允许的源',
  none: '暂无。此设计首次调用某个服务器前会先询问你。',
  some: '此设计的工具调用它们时不再询问。',
  withSecret: (origin, secret) => `${origin}（附带密钥“${secret}”）`,
  withdraw: '撤回',
};
