import type { Translation } from '../catalog';
import type * as english from '../common';

export const commonText: Translation<typeof english.commonText> = {
  close: '关闭',
  cancel: '取消',
  dismiss: '关闭提示',
  copied: '已复制',
  notCopied: '没有权限，请手动复制',
  notLoaded: '未能加载。请重新加载页面后再试。',
  loading: '加载中…',
};
