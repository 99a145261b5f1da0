import { importCode } from '../engine/code/import/importCode';
import type { ImportResult } from '../engine/code/import/report';
import { readSourceFiles, type NoSources } from '../storage/sourceFiles';

export type SourceOutcome = ImportResult | NoSources;

async function read(files: File[]): Promise<SourceOutcome> {
  const sources = await readSourceFiles(files);
  return sources.ok ? importCode(sources.files) : sources;
}

// Reported errors reach the page as the worker's `error` event.
addEventListener('message', ({ data }: MessageEvent<File[]>) => {
  read(data)
    .then((outcome) => postMessage(outcome))
    .catch(reportError);
});
