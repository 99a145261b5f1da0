import type { ReactElement } from 'react';
import { evalsText } from '../../i18n/evals';
import { changeBenchView, useBenchView } from '../../store/cases';
import { useDesigner } from '../../store/designer';
import { Tabs } from '../ui/Tabs';

const ALWAYS = ['cases', 'matrix', 'runs'] as const;

export function PaneSwitch(): ReactElement {
  const shown = useBenchView(({ pane }) => pane);
  const hasFix = useDesigner(({ trial }) => trial !== undefined);
  return (
    <div className="h-9 text-xs">
      <Tabs
        look="underlined"
        label={evalsText.views}
        tabs={hasFix ? [...ALWAYS, 'fix' as const] : ALWAYS}
        names={evalsText.panes}
        current={shown}
        onChange={(pane) => changeBenchView({ pane })}
      />
    </div>
  );
}
