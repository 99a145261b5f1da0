import { create } from 'zustand';
import type { Store } from './store';

export const useImportReport: Store<object | undefined> = create(
  (): object | undefined => undefined,
);
