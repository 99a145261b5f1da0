import { create } from 'zustand';
import type { Report } from '../engine/code/import/report';
import type { Design } from '../engine/design/schema';
import type { Store } from './store';

interface ImportReport extends Report {
  /** As it was imported. */
  design: Design;
}

/** The report of the code import that made the open design, until it is dismissed. */
export const useImportReport: Store<ImportReport | undefined> = create(
  (): ImportReport | undefined => undefined,
);

export function dismissImportReport(): void {
  useImportReport.setState(undefined, true);
}
