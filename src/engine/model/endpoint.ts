import { hash } from '../hash';
import { PRESETS, type Api, type PresetId } from './presets';

/** Everything that it takes to reach one model. It holds a key, so it is never logged. */
export interface Endpoint {
  /** The connection's name. */
  name: string;
  provider: PresetId;
  api: Api;
  baseUrl: string;
  /** Empty for a server that needs none. */
  key: string;
  model: string;
}

export type AddressFault = 'blank' | 'notHttp' | 'credentials';

const LOOPBACK = /^(localhost|.+\.localhost|127(\.\d+){3}|\[::1\])$/;
const LAN =
  /^((10\.\d+|192\.168|172\.(1[6-9]|2\d|3[01]))(\.\d+){2}|.+\.(local|lan|internal)|[\w-]+)$/;
const INVISIBLE = /[\s\p{Cf}]/gu;

/** How far away an address is, as far as its spelling tells. */
export function reachOf(url: string): 'loopback' | 'lan' | 'internet' {
  const { hostname } = new URL(url);
  if (LOOPBACK.test(hostname)) return 'loopback';
  return LAN.test(hostname) ? 'lan' : 'internet';
}

/** Reads an address as people paste it. A query is kept, since some gateways need one. */
export function readBaseUrl(
  pasted: string,
  provider: PresetId = 'custom',
): { baseUrl: string } | { fault: AddressFault } {
  const text = pasted.replace(INVISIBLE, '');
  if (text === '') return { fault: 'blank' };
  const whole = /^https?:\/\//i.test(text) ? text : withScheme(text);
  if (!whole || !URL.canParse(whole)) return { fault: 'notHttp' };
  const url = new URL(whole);
  if (url.username || url.password) return { fault: 'credentials' };
  const path = url.pathname.replace(/(\/(chat\/completions|responses|models))?\/*$/, '');
  return {
    baseUrl: url.origin + (url.pathname === '/' ? usualPath(url, provider) : path) + url.search,
  };
}

/** Azure's portal and local servers show their address without the path of this API. */
function usualPath({ hostname }: URL, provider: PresetId): string {
  if (provider === 'azure' && hostname.endsWith('.azure.com')) return '/openai/v1';
  return PRESETS[provider].command ? '/v1' : '';
}

/** A lone word gets none: it is more likely a key in the wrong field than a host. */
function withScheme(text: string): string | undefined {
  const startsWithHost = /^(localhost|[\w-]+(\.[\w-]+)+|[\w-]+(?=:\d))(:\d+)?(\/|$)/i.test(text);
  if (!startsWithHost || !URL.canParse(`http://${text}`)) return undefined;
  return `${reachOf(`http://${text}`) === 'internet' ? 'https' : 'http'}://${text}`;
}

export function urlOf({ baseUrl }: Pick<Endpoint, 'baseUrl'>, path: string): string {
  return baseUrl.replace(/(?=\?)|$/, path);
}

/** The key without what pasting adds to it, or nothing if no header could carry it. */
export function readKey(pasted: string): string | undefined {
  const key = pasted
    .replace(/^\s*(Bearer\s+|(export\s+)?\w+_(KEY|TOKEN)\s*=)/i, '')
    .replace(INVISIBLE, '')
    .replace(/^(["'])(.*)\1$/, '$2');
  return /^[!-~]*$/.test(key) ? key : undefined;
}

/** Names who issued a piece of replay data, without giving the address away. */
export function issuerOf({ api, baseUrl, model }: Endpoint): string {
  return `${api} ${hash(baseUrl)} ${model}`;
}
