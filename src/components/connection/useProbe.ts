import { useEffect, useState } from 'react';

interface Probe<Result> {
  /** Absent until it is started, and again after it is cleared. */
  state: { result?: Result } | undefined;
  start: (ask: (signal: AbortSignal) => Promise<Result>) => void;
  clear: () => void;
}

interface Run<Result> {
  subject: string;
  controller: AbortController;
  result?: Result;
}

/** One question to a provider at a time. It is dropped when the `subject` that it is about changes. */
export function useProbe<Result>(subject: string): Probe<Result> {
  const [run, setRun] = useState<Run<Result>>();
  if (run && run.subject !== subject) setRun(undefined);
  const current = run?.controller;
  useEffect(() => () => current?.abort(), [current]);

  return {
    state: run,
    clear: () => setRun(undefined),
    start(ask) {
      const controller = new AbortController();
      setRun({ subject, controller });
      void ask(controller.signal).then((result) => {
        if (!controller.signal.aborted) setRun({ subject, controller, result });
      });
    },
  };
}
