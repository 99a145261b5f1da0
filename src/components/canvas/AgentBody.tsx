import { ShieldAlert } from 'lucide-react';
import type { ReactElement } from 'react';
import { descriptionLines, toolRows } from '../../engine/design/boxes';
import { findTool } from '../../engine/design/graph';
import type { Agent } from '../../engine/design/schema';
import { canvasText } from '../../i18n/canvas';
import { useDesign } from '../../store/design';
import { Chip } from '../ui/Chip';

export function AgentBody({ agent }: { agent: Agent }): ReactElement {
  const lines = descriptionLines(agent);
  const rows = toolRows(agent);
  const unlisted = new Set(agent.tools).size - rows.flat().length;
  return (
    <>
      {lines > 0 && (
        <p className={lines === 1 ? 'card-text truncate' : 'card-text line-clamp-2 h-9'}>
          {agent.description}
        </p>
      )}
      {rows.length > 0 && (
        <div>
          {rows.map((row, index) => (
            <div key={index} className="flex h-6 items-center gap-1">
              {row.map((name) => (
                <ToolChip key={name} name={name} />
              ))}
              {unlisted > 0 && index === rows.length - 1 && (
                <span className="text-2xs text-muted">{canvasText.more(unlisted)}</span>
              )}
            </div>
          ))}
        </div>
      )}
    </>
  );
}

function ToolChip({ name }: { name: string }): ReactElement {
  const sensitive = useDesign(({ design }) => findTool(design, name)?.sensitive);
  return (
    <Chip sensitive={sensitive} title={sensitive ? canvasText.sensitive : undefined}>
      {sensitive && <ShieldAlert size={11} className="mr-0.5 inline align-[-1px]" aria-hidden />}
      {name}
    </Chip>
  );
}
