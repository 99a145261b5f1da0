import type { Endpoint } from '../endpoint';

const LONGEST_DETAIL = 600;
/** Far more than any error needs, and little enough that no pattern can take long. */
export const LONGEST_READ = 8000;
const SECRET_PARAMETER = /key|token|secret|code|auth|sig/i;

/** Text from a provider, fit for a log that may be shared: no key, no address, not too long. */
export function mask(text: string, { key, baseUrl }: Endpoint): string {
  const { host, hostname, search, searchParams } = new URL(baseUrl);
  const inQuery = [...searchParams].flatMap(([name, value]) =>
    SECRET_PARAMETER.test(name) ? value : [],
  );
  let masked = text;
  for (const secret of [key, encodeURIComponent(key), search.slice(1), ...inQuery]) {
    masked = replaceWhole(masked, secret, '[key]');
  }
  // Providers also quote a key with its middle starred out, or only its start.
  masked = masked
    .slice(0, LONGEST_READ)
    .replace(/[\w-]{2,24}\*{3,}[\w-]*/g, '[key]')
    .replace(/[\w-]{10,}/g, (word) => (key.includes(word) ? '[key]' : word));
  for (const address of [baseUrl.replace(search, ''), host, hostname]) {
    masked = replaceWhole(masked, address, '[address]');
  }
  masked = masked.trim();
  return masked.length > LONGEST_DETAIL ? `${masked.slice(0, LONGEST_DETAIL)}…` : masked;
}

/** A short stand-in key such as "x" is masked only as a word, or no message would be readable. */
function replaceWhole(text: string, secret: string, label: string): string {
  if (secret.length >= 8) return text.replaceAll(secret, label);
  return text.replace(/[\w.:-]*\w/g, (word) => (word === secret ? label : word));
}
