/** Fetches what a first answer needs while the person is still typing. */
export function preloadRun(): void {
  void Promise.allSettled([
    import('../../engine/run/startRun'),
    import('../../store/world'),
    import('../../store/pausing'),
    import('./Markdown'),
    import('../timeline/TimelineBody'),
  ]);
}
