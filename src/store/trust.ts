import { create } from 'zustand';
import type { Store } from './store';

export interface Trust {
  /** The open design's id on this device, which no file can set. Consent is stored under it. */
  designId: string;
  /** Whether its agents may use the connections and models that they name. */
  modelsAccepted: boolean;
}

export const useTrust: Store<Trust> = create((): Trust => ({ designId: '', modelsAccepted: true }));
