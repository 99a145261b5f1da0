import { closeLog } from './closeLog';
import type { Log } from './events';

/** A conversation from a link or a file: no run is going on in it, and it chooses no connection. */
export function receivedLog({ designs, events }: Log): Log {
  const log = {
    designs,
    events: events.map((event) => (event.type === 'fork' ? { ...event, model: undefined } : event)),
  };
  closeLog(log);
  return log;
}
