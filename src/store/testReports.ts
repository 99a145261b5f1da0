import type { Cause, TestRun } from '../engine/evals/results';
import { causeText } from '../i18n/causes';
import { download, fileStem } from '../storage/download';

export async function downloadReport(run: TestRun, format: 'csv' | 'xml'): Promise<void> {
  const { csvReport, junitReport } = await import('../engine/evals/reports');
  const write = format === 'csv' ? csvReport : junitReport;
  const text = write(run, (cause: Cause) => causeText.explain(run.design, cause));
  const type = format === 'csv' ? 'text/csv' : 'application/xml';
  download(`${fileStem(run.design.name)}-results.${format}`, new Blob([text], { type }));
}
