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

export function downloadDesign(design: Design): void {
  download(`${fileStem(design.name)}.baton.json`, jsonFile(writeDesign(design)));
}

/** What a link would hold, as a file. */
export function downloadShared(design: Design, log: Log | undefined): void {
  if (!log) return downloadDesign(design);
  const bundle = bundleOf([{ design: writeDesign(design), conversations: [shareLog(log)] }]);
  download(`${fileStem(design.name)}.conversation.json`, jsonFile(bundle));
}
