import { TimelineBody } from '../timeline/Timeline';
import { Turns } from './Chat';
import { Markdown } from './lazyMarkdown';

/** Fetches what a first answer needs while the person is still typing. */
export function preloadRun(): void {
  void Promise.allSettled([
    Turns.preload(),
    import('../../engine/run/startRun'),
    import('../../store/world'),
    import('../../store/pausing'),
    import('../../store/announcing'),
    Markdown.preload(),
    TimelineBody.preload(),
  ]);
}
