import type { Page } from '@playwright/test';
import { Baton } from './baton';
import { typeName } from './canvas';

/**
 * What a person does to get from a design with the one agent `first` to the answer of a desk of
 * four. Each click, each run of typing and each key counts as one.
 */
export function deskActions(page: Page): (() => Promise<void>)[] {
  const baton = new Baton(page);
  const instructions = page.getByRole('textbox', { name: 'Instructions' });
  const describe = (name: string, text: string) => [
    () => typeName(page, name),
    () => instructions.click(),
    () => page.keyboard.type(text),
  ];
  const add = (name: string, text: string) => [
    () => baton.button('Add agent').click(),
    ...describe(name, text),
  ];
  return [
    () => baton.node('first').dblclick(),
    ...describe('Triage', 'Route the customer.'),
    ...add('Sales', 'Sell plans.'),
    ...add('Refunds', 'Give money back.'),
    ...add('Support', 'Fix errors.'),
    () => baton.message.click(),
    () => page.keyboard.type('I need refunds'),
    () => page.keyboard.press('Enter'),
  ];
}
