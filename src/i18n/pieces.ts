import { MAX_FILE_BYTES } from '../engine/limits';

// Parts of sentences that are the same in every language.

const LONGEST_QUOTE = 80;

export function megabytes(bytes: number): string {
  return `${bytes / 1024 / 1024} MB`;
}

export const MAX_FILE_SIZE: string = megabytes(MAX_FILE_BYTES);

export function clip(text: string): string {
  return text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text;
}

export function joined(...parts: (string | false | undefined)[]): string {
  return parts.filter(Boolean).join(' · ');
}

export function dollars(amount: number): string {
  return `$${amount.toFixed(amount < 0.1 && amount > 0 ? Math.min(1 - Math.floor(Math.log10(amount)), 8) : 2)}`;
}

export function percent(share: number): string {
  return `${Math.round(share * 100)}%`;
}

/** "Sales 3", but "Desk 2 ×3". */
export function tally(what: string, count: number): string {
  return `${what} ${/\d$/.test(what) ? '×' : ''}${count}`;
}
