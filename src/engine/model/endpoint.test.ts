import { expect, test } from 'vitest';
import { readBaseUrl, readKey, urlOf } from './endpoint';
import { PRESET_IDS, PRESETS } from './presets';

test.each([
  [' https://a.example/v1/ \n', 'https://a.example/v1'],
  ['https://a.example/v1/chat/completions/', 'https://a.example/v1'],
  [
    'https://a.example/openai/v1/responses?api-version=1#x',
    'https://a.example/openai/v1?api-version=1',
  ],
  ['\u200bHTTPS://A.example', 'https://a.example'],
  ['a.example/v1', 'https://a.example/v1'],
  ['10.a.example/v1', 'https://10.a.example/v1'],
  ['localhost:8080/v1', 'http://localhost:8080/v1'],
  ['192.168.1.5:8080', 'http://192.168.1.5:8080'],
])('%j is read as %s', (pasted, baseUrl) => {
  expect(readBaseUrl(pasted)).toEqual({ baseUrl });
});

test.each([
  [' ', 'blank'],
  ['/v1', 'notHttp'],
  ['https://', 'notHttp'],
  ['ftp://a.example', 'notHttp'],
  ['javascript:alert(1)', 'notHttp'],
  ['sk-0123456789', 'notHttp'],
  ['https://ada:secret@a.example', 'credentials'],
])('%j is refused as %s', (pasted, fault) => {
  expect(readBaseUrl(pasted)).toEqual({ fault });
});

test('every preset’s address is already in its final form', () => {
  for (const { baseUrl } of PRESET_IDS.map((id) => PRESETS[id]).filter(
    (preset) => preset.baseUrl,
  )) {
    expect(readBaseUrl(baseUrl)).toEqual({ baseUrl });
  }
});

test.each([
  ['azure', 'https://mine.openai.azure.com/', 'https://mine.openai.azure.com/openai/v1'],
  ['ollama', 'localhost:11434', 'http://localhost:11434/v1'],
  ['llamaCpp', 'localhost:8080/chat/completions', 'http://localhost:8080'],
  ['ollama', 'a.example/ollama/v1', 'https://a.example/ollama/v1'],
] as const)('for %s, %j is read as %s', (provider, pasted, baseUrl) => {
  expect(readBaseUrl(pasted, provider)).toEqual({ baseUrl });
});

test('a path goes before the query', () => {
  expect(urlOf({ baseUrl: 'https://a.example/v1?a=?' }, '/models')).toBe(
    'https://a.example/v1/models?a=?',
  );
});

test('a key is cleaned of what pasting adds, and refused if no header can carry it', () => {
  expect(readKey(' Bearer sk-\u200babc\n')).toBe('sk-abc');
  expect(readKey('export OPENAI_API_KEY="sk-abc"')).toBe('sk-abc');
  expect(readKey('YWJj==')).toBe('YWJj==');
  expect(readKey('sk-…abc')).toBeUndefined();
});
