import { memoByIdentity } from '../engine/memo';
import { reachOf, type Endpoint } from '../engine/model/endpoint';
import type { Transport } from '../engine/model/http/send';
import { httpModel } from '../engine/model/httpModel';
import type { Model } from '../engine/model/model';
import { presetIdOf } from '../engine/model/presets';
import type { Connection } from '../storage/connections';
import { pageStays, unlessLeaving } from './leaving';

export function endpointOf({ name, provider, api, baseUrl, key, model }: Connection): Endpoint {
  return { name, provider: presetIdOf(provider), api, baseUrl, key, model };
}

export const browserTransport: Transport = {
  fetch(url, init) {
    // An https page may call a plain http host only if it declares the host to be on the LAN.
    const isMixed = location.protocol === 'https:' && url.startsWith('http:');
    const declared = isMixed && reachOf(url) !== 'loopback' && { targetAddressSpace: 'local' };
    return fetch(url, { ...init, ...declared });
  },
  async obstacleTo(url) {
    // Asked after a failed request, and before the further ones that look for its cause.
    await pageStays();
    const reach = reachOf(url);
    if (reach !== 'loopback' && !navigator.onLine) return 'offline';
    if (reach === 'internet' || reachOf(location.href) === 'loopback') return undefined;
    const name = (reach === 'lan' ? 'local-network' : 'loopback-network') as PermissionName;
    // A browser without these permissions rejects their names.
    const permission = await navigator.permissions.query({ name }).catch(() => undefined);
    return permission?.state === 'denied' ? 'denied' : undefined;
  },
};

const modelsOf = memoByIdentity((_connection: Connection) => new Map<string, Model>());

/** The same model for as long as the connection is unchanged, so that what it learns is kept. */
export function connectedModel(connection: Connection, id: string): Model {
  const models = modelsOf(connection);
  const model = models.get(id) ?? browserModel({ ...endpointOf(connection), model: id });
  models.set(id, model);
  return model;
}

function browserModel(endpoint: Endpoint): Model {
  const model = httpModel(endpoint, browserTransport);
  return {
    identity: model.identity,
    complete: (request, options) =>
      unlessLeaving(model.complete(request, options), ({ finish }) => finish === 'failed'),
  };
}
