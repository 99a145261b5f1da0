import { catalog } from './catalog';

export const updateText = catalog('updateText', {
  ready: 'A new version of Baton is ready',
  waits: 'It starts by itself after you close all of Baton’s tabs.',
  apply: 'Update now',
  notYet: 'The update has to wait',
  obstacle: {
    running: 'Something is still running in this tab. Let it finish, or stop it.',
    unsaved: 'Some of your work could not be stored, and a reload would lose it.',
    undecided: 'A proposed fix is waiting in the Test tab. Accept it or discard it first.',
    otherTabs: 'Baton is open in another tab or window, which still needs this version. Close it.',
  },
});
