import { namedModels } from '../engine/design/namedModels';
import { receivedLog } from '../engine/log/receivedLog';
import type { Arrival } from '../storage/bundle';
import { chatOf, newCopy } from '../storage/workingCopy';
import { showWork, type Work } from './currentWork';
import { save } from './saving';

/** Keeps each design from outside as a new one, with a new id and no trust, and shows the first. */
export function adopt(arrivals: Arrival[]): void {
  // Backwards, so that the first is also the latest in the list.
  const first = arrivals.toReversed().map(saveAsNew).at(-1);
  if (first) showWork(first.copy, first.chat);
}

function saveAsNew({ design, logs }: Arrival): Work {
  const designs = [design, ...logs.flatMap((log) => Object.values(log.designs))];
  const namesNoModels = designs.every((each) => namedModels(each).length === 0);
  const copy = newCopy(design, namesNoModels);
  const chats = logs
    .filter(({ events }) => events.length > 0)
    .map((log) => chatOf(receivedLog(log)));
  for (const chat of chats.toReversed()) copy.unsavedChats.add(chat);
  save(copy);
  return { copy, chat: chats[0] ?? chatOf() };
}
