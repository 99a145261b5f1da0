import { useEffect, useRef, useState } from 'react';
import { failed, type Failed } from '../../../engine/tools/outcome';

interface Task<Result> {
  running: boolean;
  result: Result | Failed | undefined;
  start: (work: (signal: AbortSignal) => Promise<Result>) => void;
  /** Ends the work, and forgets its result. */
  clear: () => void;
}

/** Work that the person starts and may cancel, and that ends with its component. */
export function useTask<Result>(): Task<Result> {
  const [state, setState] = useState<{ running: boolean; result?: Result | Failed }>({
    running: false,
  });
  const current = useRef<AbortController>(null);
  useEffect(() => () => current.current?.abort(), []);

  return {
    running: state.running,
    result: state.result,
    start(work) {
      current.current?.abort();
      const { signal } = (current.current = new AbortController());
      setState({ running: true });
      void work(signal)
        .catch((error: unknown) => failed(String(error)))
        .then((result) => signal.aborted || setState({ running: false, result }));
    },
    clear() {
      current.current?.abort();
      setState({ running: false });
    },
  };
}
