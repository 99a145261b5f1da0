import { ShieldAlert } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import type { Tool } from '../../engine/design/schema';
import { toolText } from '../../i18n/inspector';
import { useDesign } from '../../store/design';
import { openTool } from '../../store/inspector';
import { Chip } from '../ui/Chip';
import { LinkRow } from './fields/Rows';

export function ToolRow({ tool, actions }: { tool: Tool; actions?: ReactNode }): ReactElement {
  const open = (): void => openTool(useDesign.getState().design.tools.indexOf(tool));
  return (
    <LinkRow onOpen={open} note={tool.description || toolText.kinds[tool.kind]} actions={actions}>
      <Chip sensitive={tool.sensitive}>{tool.name}</Chip>
      {tool.sensitive && (
        <ShieldAlert
          size={14}
          role="img"
          aria-label={toolText.isSensitive}
          className="shrink-0 text-warn"
        />
      )}
    </LinkRow>
  );
}
