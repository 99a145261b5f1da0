import type { Translation } from '../catalog';
import type * as english from '../failures';

export const failureReasons: Translation<typeof english.failureReasons> = {
  noKey: {
    cause: '服务商需要密钥，但请求中没有密钥。',
    advice: '请输入密钥。如果没有记住密钥，在新标签页中需要重新输入。',
  },
  dailyLimit: {
    cause: '账户在此模型上的每日额度已用完。',
    advice: '请等待额度重置、换一个模型，或升级账户。',
  },
  forbidden: {
    cause: '服务商拒绝访问。',
    advice: '请确认密钥有权使用此模型，且服务商在你所在的地区提供服务。',
  },
  overRateLimit: {
    cause: '单是这一个请求就超出了账户每分钟的额度。',
    advice: '请缩短对话、调低智能体的 token 上限，或升级账户。',
  },
  noTools: {
    cause: '此模型不支持工具，而交接就是工具调用。',
    advice: '请选择能调用工具的模型。如果是自己的服务器，请开启工具调用。',
  },
  offline: { cause: '本设备没有联网。', advice: '请联网后重试。' },
  denied: {
    cause: '浏览器禁止此页面访问本地网络。',
    advice: '请在浏览器的“网站设置”中允许，然后重试。',
  },
  cors: {
    cause: '服务器有响应，但不允许此页面跨域（CORS）读取。',
    advice:
      '请检查接口地址，它不能有重定向。如果地址无误，请让服务器允许此页面的源，以及 Authorization 和 Content-Type 请求头。',
  },
  redirect: {
    cause: '该地址会重定向，而密钥不会被转发。',
    advice: '请把重定向后的地址填为接口地址。',
  },
};
