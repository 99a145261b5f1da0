import type { TestRun } from '../../engine/evals/results';
import { timelineText } from '../../i18n/timeline';

export function modelNames({ models }: Pick<TestRun, 'models'>): string[] {
  const names = models.map(({ api, model }) =>
    api === 'demo' || api === 'manual' ? timelineText.source[api] : model,
  );
  return [...new Set(names)];
}
