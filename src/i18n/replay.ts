import { catalog } from './catalog';

export const replayText = catalog('replayText', {
  replay: 'Replay',
  play: 'Play',
  pause: 'Pause',
  back: 'Step back',
  forward: 'Step forward',
  position: 'Step',
  progress: (step: number, steps: number) => `${step} of ${steps}`,
  replaying: (step: number, steps: number) => `Replaying ${step} of ${steps}`,
  toEnd: 'Back to the end',
});
