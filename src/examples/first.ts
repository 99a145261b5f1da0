import type { Design } from '../engine/design/schema';
import { readExample } from './readExample';
import supportDesk from './support-desk.baton.json';

/** Bundled with the page, unlike the other examples, because a first visit opens on it. */
export const firstExample: Design = readExample(supportDesk);
