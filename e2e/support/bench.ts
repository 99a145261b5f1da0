import { expect, type Locator } from '@playwright/test';
import type { Recorded, Reply } from '../mock/script';
import type { Baton } from './baton';

export const DESK = {
  agents: [
    { id: 'triage', name: 'Triage', instructions: 'Route.' },
    { id: 'refunds', name: 'Refunds', description: 'Money back.' },
    { id: 'sales', name: 'Sales', description: 'Plans.' },
  ],
  handoffs: [
    { from: 'triage', to: 'refunds' },
    { from: 'triage', to: 'sales' },
  ],
};

/** A model that transfers to whoever the message names, and otherwise answers. */
export function route({ tools, last }: Recorded): Reply {
  const named = tools.find((tool) => last.content?.includes(tool.replace('transfer_to_', '')));
  return named ? { calls: [named] } : 'Done.';
}

export async function openBench({ page }: Baton): Promise<void> {
  await page.getByRole('tab', { name: 'Test' }).click();
}

export async function runTests(baton: Baton, total: string): Promise<void> {
  await baton.button('Run tests').click();
  await expect(baton.page.getByText(/\d+ of \d+ passed/)).toHaveText(total);
}

export function caseRow({ page }: Baton, number: number): Locator {
  return page.getByRole('row').filter({ has: page.getByLabel(`Case ${number}: user says`) });
}
