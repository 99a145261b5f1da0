import { create } from 'zustand';
import { originOf } from '../engine/tools/address';
import { readSecrets, writeSecret, type Secret } from '../storage/secrets';
import type { Store } from './store';

export type SecretProblem = 'name' | 'origin' | 'value' | 'storage';

/** The secrets of `http` and `mcp` tools, without their values. Model keys are kept elsewhere. */
export const useSecrets: Store<Omit<Secret, 'value'>[]> = create(listed);

addEventListener('storage', refresh);

/** Replaces any secret of that name. `origin` may be any address on it. Returns what is wrong. */
export function saveSecret(secret: Secret): SecretProblem | undefined {
  const name = secret.name.trim();
  const origin = originOf(secret.origin);
  const value = secret.value.trim();
  if (!name) return 'name';
  if (origin === undefined) return 'origin';
  // Anything else cannot travel in a header.
  if (!/^[ -~]+$/.test(value)) return 'value';
  const isStored = writeSecret(name, { name, origin, value, remember: secret.remember });
  refresh();
  return isStored ? undefined : 'storage';
}

export function removeSecret(name: string): void {
  writeSecret(name, undefined);
  refresh();
}

function listed(): Omit<Secret, 'value'>[] {
  return readSecrets().map(({ name, origin, remember }) => ({ name, origin, remember }));
}

function refresh(): void {
  useSecrets.setState(listed(), true);
}
