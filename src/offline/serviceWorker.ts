import { PrecacheController, type PrecacheEntry } from 'workbox-precaching';

declare const self: ServiceWorkerGlobalScope & { __WB_MANIFEST: PrecacheEntry[] };

const { scope } = self.registration;
const PAGE = `${scope}index.html`;

const precache = new PrecacheController();
precache.addToCacheList(self.__WB_MANIFEST);

self.addEventListener('install', (event) => void precache.install(event));

// This deletes the previous version's files, so it must not happen while a tab may still need them.
self.addEventListener('activate', (event) => {
  void precache.activate(event);
  event.waitUntil(self.clients.claim());
});

// Only Baton's own files are answered here. The browser sends all else, to providers and tools too.
self.addEventListener('fetch', (event) => {
  const { request } = event;
  const url = request.mode === 'navigate' && isPage(request.url) ? PAGE : request.url;
  if (request.method !== 'GET' || !precache.getCacheKeyForURL(url)) return;
  event.respondWith(precache.matchPrecache(url).then((kept) => kept ?? fetch(request)));
});

// The only message there is: a tab asks this waiting version to take over.
self.addEventListener('message', (event) => event.waitUntil(takeOver(event.source as Client)));

function isPage(address: string): boolean {
  const { origin, pathname } = new URL(address);
  return [scope, PAGE].includes(origin + pathname);
}

async function takeOver(asker: Client): Promise<void> {
  const tabs = await self.clients.matchAll({ includeUncontrolled: true });
  if (tabs.some(({ id, url }) => id !== asker.id && isPage(url))) asker.postMessage('otherTabs');
  else await self.skipWaiting();
}
