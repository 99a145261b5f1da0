import { create } from 'zustand';
import type { Store } from './store';

export interface Toast {
  /** A new toast replaces an earlier one with the same topic. */
  topic: string;
  /** Errors are alerts and stay until they are dismissed. The rest fade. */
  tone: 'error' | 'info';
  /** It does not fade: whoever showed it dismisses it. */
  stays?: boolean;
  title: string;
  lines?: string[];
  action?: { label: string; run: () => void };
}

export const useToasts: Store<Toast[]> = create((): Toast[] => []);

export function dismissToast(topic: string): void {
  useToasts.setState((toasts) => toasts.filter((toast) => toast.topic !== topic), true);
}

export function showToast(toast: Toast): void {
  dismissToast(toast.topic);
  useToasts.setState((toasts) => [...toasts, toast], true);
}
