import { useEffect, useState, type ReactElement } from 'react';
import { onDemand } from '../ui/onDemand';

const ChecksPill = onDemand(() => import('./ChecksPill'));

/** Long enough for the canvas to show before the checks are fetched. */
const LOAD_AFTER_MS = 300;

export function Checks(): ReactElement | null {
  const [due, setDue] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setDue(true), LOAD_AFTER_MS);
    return () => clearTimeout(timer);
  }, []);
  if (!due) return null;
  return (
    <div className="pointer-events-none absolute inset-3 z-10 flex flex-col items-start justify-end gap-2 [container-type:size] *:pointer-events-auto">
      <ChecksPill />
    </div>
  );
}
