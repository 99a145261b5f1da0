import { create } from 'zustand';
import { readPreference, writePreference } from '../storage/preferences';
import type { Store } from './store';

export type Theme = 'light' | 'dark';

const systemIsDark = matchMedia('(prefers-color-scheme: dark)');

function currentTheme(): Theme {
  const chosen = readPreference('theme');
  if (chosen === 'light' || chosen === 'dark') return chosen;
  return systemIsDark.matches ? 'dark' : 'light';
}

export const useTheme: Store<Theme> = create(currentTheme);

systemIsDark.addEventListener('change', () => useTheme.setState(currentTheme()));

export function chooseTheme(theme: Theme): void {
  writePreference('theme', theme);
  useTheme.setState(theme);
}
