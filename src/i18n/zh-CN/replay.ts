import type { Translation } from '../catalog';
import type * as english from '../replay';

export const replayText: Translation<typeof english.replayText> = {
  replay: '回放',
  play: '播放',
  pause: '暂停',
  back: '上一步',
  forward: '下一步',
  position: '步骤',
  progress: (step, steps) => `${step} / ${steps}`,
  replaying: (step, steps) => `正在回放 ${step} / ${steps}`,
  toEnd: '回到末尾',
};
