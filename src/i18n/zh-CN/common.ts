import type { Translation } from '../catalog';
import type * as english from '../common';

export const commonText: Translation<typeof english.commonText> = {
  close: '关闭',
  cancel: '取消',
  dismiss: '关闭提示',
  copied: '已复制',
  notCopied: '没有权限，请手动复制',
  loading: '加载中…',
};
