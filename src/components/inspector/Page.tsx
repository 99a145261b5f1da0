import { ChevronLeft, Settings2, Trash2 } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { inspectorText } from '../../i18n/inspector';
import { inspect, useView } from '../../store/view';
import { Button, IconButton } from '../ui/Button';

interface Action {
  label: string;
  run: () => void;
}

interface PageProps {
  title: ReactNode;
  back?: Action;
  /** Left out on the design's own page. */
  remove?: Action;
  children: ReactNode;
}

export function Page({ title, back, remove, children }: PageProps): ReactElement {
  const readOnly = useView((view) => view.readOnly);
  return (
    <>
      <div className="flex h-11 shrink-0 items-center gap-0.5 border-b pr-2 pl-4">
        {back && (
          <IconButton icon={ChevronLeft} label={back.label} onClick={back.run} className="-ml-2" />
        )}
        <h2
          tabIndex={-1}
          className="flex min-w-0 flex-1 items-center gap-2 rounded-md font-semibold"
        >
          {title}
        </h2>
        {remove && !readOnly && (
          <IconButton icon={Trash2} label={remove.label} onClick={remove.run} />
        )}
        {remove && (
          <Button
            size="small"
            variant="ghost"
            icon={Settings2}
            className="text-muted"
            onClick={() => inspect({})}
          >
            <span className="max-xl:sr-only">{inspectorText.toDesign}</span>
          </Button>
        )}
      </div>
      <div className="relative min-h-0 flex-1 overflow-y-auto">
        <fieldset disabled={readOnly} className="flex min-w-0 flex-col gap-4 px-4 pt-4 pb-6">
          {children}
        </fieldset>
      </div>
    </>
  );
}
