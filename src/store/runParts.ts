// All that a run needs and the first screen does not, so that one `import()` fetches it.
export { forkModelAt } from '../engine/debug/forkModel';
export { startRun } from '../engine/run/startRun';
export { announceEvent } from './announcing';
export { pausingIn } from './pausing';
export { loadWorld } from './world';
