import type { Path } from '../../input/problem';
import { withHandoff } from '../edits';
import type { Design } from '../schema';
import { setAt } from '../setAt';
import type { Fix } from './finding';

/** Changes a draft of the design in which the finding at `path` was made. */
export function applyFix(design: Design, path: Path, fix: Fix): void {
  switch (fix.code) {
    case 'renameKey':
      setAt(design, [...path.slice(0, -1), fix.to], fix.value);
      return setAt(design, path, undefined);
    case 'removeKey':
      return setAt(design, path, undefined);
    case 'askOnCrossing':
      return setAt(design, path, true);
    case 'askAtEachCall':
      for (const tool of design.tools) if (fix.tools.includes(tool.name)) tool.approve = true;
      return;
    case 'addHandoff':
      design.handoffs = withHandoff(design, fix.from, fix.to).handoffs;
      return;
    case 'giveTool':
      design.agents[Number(path[1])]?.tools.push(fix.name);
      return;
    case 'defineVariable':
      return setAt(design, ['variables', fix.name], '');
  }
}
