import { useConversation } from './conversation';
import { useDesigner } from './designer';
import { useBench } from './evals';
import { useSampling } from './sampling';
import { saveAll, unsaved } from './saving';

type Obstacle = 'running' | 'unsaved' | 'undecided' | 'otherTabs';

/** Reloads the page as the waiting version, or returns why that would do harm. */
export async function updateNow(
  registration: ServiceWorkerRegistration,
): Promise<Obstacle | undefined> {
  await saveAll();
  const obstacle = obstacleHere();
  if (obstacle) return obstacle;
  if (registration.waiting && !(await takesOver(registration.waiting))) return 'otherTabs';
  location.reload();
  return undefined;
}

function obstacleHere(): Obstacle | undefined {
  const isRunning =
    useConversation.getState().running ||
    useBench.getState().task !== undefined ||
    useSampling.getState()?.isRunning;
  if (isRunning) return 'running';
  if (unsaved.size > 0) return 'unsaved';
  return useDesigner.getState().trial ? 'undecided' : undefined;
}

/** Only the worker can see the other tabs. It answers if there are any, and else takes over. */
function takesOver(waiting: ServiceWorker): Promise<boolean> {
  return new Promise((resolve) => {
    navigator.serviceWorker.onmessage = () => resolve(false);
    navigator.serviceWorker.oncontrollerchange = () => resolve(true);
    waiting.postMessage('takeOver');
  });
}
