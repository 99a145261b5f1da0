import { create } from 'zustand';
import type { Design } from '../engine/design/schema';
import { writeDesign } from '../engine/design/writeDesign';
import type { Log } from '../engine/log/events';
import { shareLog } from '../engine/log/shareLog';
import { reachOf } from '../engine/model/endpoint';
import { bundleOf } from '../storage/bundle';
import { download, fileStem, jsonFile } from '../storage/download';
import { pageAt } from '../storage/hosting';
import { readPreference, writePreference } from '../storage/preferences';
import { jsonIn, readFile } from '../storage/readFile';
import type { Store } from './store';

export const runsLocally: boolean = reachOf(location.href) === 'loopback';

/** As typed, which may not be an address yet. */
export const useHostedAddress: Store<string> = create(() => readPreference('hostedAddress') ?? '');

export function setHostedAddress(address: string): void {
  writePreference('hostedAddress', address);
  useHostedAddress.setState(address);
}

/** The page that links open in. */
export function pageForLinks(hostedAddress: string): string {
  return (runsLocally && pageAt(hostedAddress)) || location.origin + location.pathname;
}

/** A design that has outgrown the limits on a design file goes as a bundle, which opens again. */
export async function downloadDesign(design: Design): Promise<void> {
  const file = jsonFile(writeDesign(design));
  if (jsonIn(await readFile(file)).ok) download(`${fileStem(design.name)}.baton.json`, file);
  else downloadBundle(design, [], 'bundle');
}

/** What a link would hold, as a file. */
export async function downloadShared(design: Design, log: Log | undefined): Promise<void> {
  if (log) downloadBundle(design, [log], 'conversation');
  else await downloadDesign(design);
}

function downloadBundle(design: Design, logs: Log[], ending: string): void {
  const bundle = bundleOf([{ design: writeDesign(design), conversations: logs.map(shareLog) }]);
  download(`${fileStem(design.name)}.${ending}.json`, jsonFile(bundle));
}
