import { TimelineBody } from '../timeline/Timeline';
import { Turns } from './Chat';
import { Markdown } from './lazyMarkdown';

/** Fetches what a first answer needs while the person is still typing. */
export function preloadRun(): void {
  for (const part of [Turns, Markdown, TimelineBody]) part.preload();
  void Promise.allSettled([import('../../store/runParts')]);
}
