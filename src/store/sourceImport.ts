import { codeImportText } from '../i18n/codeImport';
import { commonText } from '../i18n/common';
import { importText } from '../i18n/importing';
import { adopt } from './adopt';
import { useDesign } from './design';
import { dismissImportReport, useImportReport } from './importReport';
import { clearRefusal, describeProblems, reportRefusal } from './refusals';
import type { SourceOutcome } from './sourceImport.worker';
import { dismissToast, showToast, type Toast } from './toasts';
import { showTab } from './view';

/** A quicker import is over before a notice could be read. */
const NOTICE_AFTER_MS = 300;

// A report is about one design, so it goes when another is opened.
useDesign.subscribe(({ opened }, before) => {
  if (opened !== before.opened) dismissImportReport();
});

/** Source files, zips, a folder's files or pasted text, which together are one project. Says whether it opened. */
export async function importSourceFiles(files: File[]): Promise<boolean> {
  const title = titleOf(files);
  const outcome = await readInWorker(files);
  if (outcome === 'cancelled') return false;
  if (outcome === 'notLoaded' || !outcome.ok) {
    reportRefusal(importText.refused(title), describe(outcome));
    return false;
  }
  const isZip = /\.zip$/i.test(title);
  const name = (isZip ? title.slice(0, -4) : outcome.design.name) || codeImportText.untitled;
  const design = { ...outcome.design, name };
  clearRefusal();
  adopt([{ design, logs: [] }]);
  showTab('design');
  useImportReport.setState({ ...outcome.report, design }, true);
  return true;
}

type Ending = SourceOutcome | 'cancelled' | 'notLoaded';

/** A large project takes seconds, for which the page must go on working. */
function readInWorker(files: File[]): Promise<Ending> {
  const worker = new Worker(new URL('./sourceImport.worker.ts', import.meta.url), {
    type: 'module',
  });
  const topic = `reading ${titleOf(files)}`;
  let timer: ReturnType<typeof setTimeout>;
  return new Promise<Ending>((resolve, reject) => {
    const action = { label: commonText.cancel, run: () => resolve('cancelled') };
    const notice: Toast = {
      topic,
      tone: 'info',
      title: codeImportText.reading,
      action,
      stays: true,
    };
    timer = setTimeout(() => showToast(notice), NOTICE_AFTER_MS);
    worker.addEventListener('message', ({ data }: MessageEvent<SourceOutcome>) => resolve(data));
    worker.addEventListener('error', (event) => {
      event.preventDefault();
      // A script that fails to load gives an event without a message.
      if (event.message) reject(new Error(event.message));
      else resolve('notLoaded');
    });
    worker.postMessage(files);
  }).finally(() => {
    worker.terminate();
    clearTimeout(timer);
    dismissToast(topic);
  });
}

function titleOf(files: File[]): string {
  const [only, ...others] = new Set(files.map(({ name }) => name.split('/')[0]));
  return only !== undefined && others.length === 0 ? only : codeImportText.theCode;
}

function describe(failure: (SourceOutcome & { ok: false }) | 'notLoaded'): string[] {
  if (failure === 'notLoaded') return [codeImportText.notLoaded];
  if ('fault' in failure) {
    const { fault, name } = failure;
    const cause = fault === 'notReadable' ? importText.notReadable : codeImportText.fault[fault];
    return [importText.inFile(name, cause)];
  }
  const { refusal } = failure;
  if (refusal.code === 'design') return describeProblems(refusal.problems);
  if (refusal.code === 'syntax')
    return [codeImportText.syntax(refusal.file, refusal.line, refusal.column)];
  return [codeImportText.refusal[refusal.code]];
}
