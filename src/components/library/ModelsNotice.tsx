import { Info } from 'lucide-react';
import type { ReactElement } from 'react';
import { useShallow } from 'zustand/react/shallow';
import { namedModels } from '../../engine/design/namedModels';
import { topBarText } from '../../i18n/topBar';
import { acceptModels } from '../../store/currentWork';
import { useDesign } from '../../store/design';
import { Button } from '../ui/Button';

const MOST_NAMED = 6;

/** For a design from outside whose choice of models has not been accepted. */
export default function ModelsNotice(): ReactElement | null {
  const models = useDesign(useShallow(({ design }) => namedModels(design)));
  if (models.length === 0) return null;
  return (
    <div
      role="note"
      className="flex shrink-0 items-center gap-2 border-b bg-accent-soft px-4 py-1.5 text-xs"
    >
      <Info size={16} className="shrink-0 text-accent" aria-hidden />
      <p className="max-h-20 min-w-0 overflow-y-auto wrap-anywhere">
        {topBarText.namesModels(models.slice(0, MOST_NAMED), models.length - MOST_NAMED)}
      </p>
      <Button size="small" onClick={acceptModels}>
        {topBarText.acceptModels}
      </Button>
    </div>
  );
}
