import { onTestFinished } from 'vitest';
import { PROFILES } from '../../../e2e/mock/profiles';
import { MockProvider } from '../../../e2e/mock/provider';
import type { Endpoint } from '../model/endpoint';
import type { Transport } from '../model/http/send';
import { httpModel } from '../model/httpModel';
import type { Delta, ModelRequest } from '../model/model';
import { PRESETS, type PresetId } from '../model/presets';

export const LOOKUP = { name: 'lookup', description: 'Looks up.', parameters: { type: 'object' } };

interface Options extends Transport {
  /** How the server behaves, if not as the preset's own provider. */
  profile?: PresetId;
  endpoint?: Partial<Endpoint>;
}

/** A preset's model, with its address pointed at a strict mock that lasts for the test. */
export async function mockModel(preset: PresetId = 'custom', options: Options = {}) {
  const server = await new MockProvider().start();
  onTestFinished(() => server.close());
  server.profile = PROFILES[options.profile ?? preset];
  const { baseUrl, key, model: id } = server;
  const { api } = PRESETS[options.profile ?? preset];
  const endpoint = {
    name: preset,
    provider: preset,
    api,
    baseUrl,
    key,
    model: id,
    ...options.endpoint,
  };
  const model = httpModel(endpoint, options);

  const deltas: Delta[] = [];
  const ask = (request: Partial<ModelRequest> = {}, signal = new AbortController().signal) =>
    model.complete(
      {
        instructions: 'Help.',
        messages: [{ role: 'user', content: 'Hi' }],
        tools: [],
        settings: {},
        ...request,
      },
      { signal, onDelta: (delta) => deltas.push(delta) },
    );
  return { server, endpoint, model, ask, deltas };
}
