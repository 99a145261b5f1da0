import {
  adoptServerTool,
  createTool,
  deleteTool,
  detachTool,
  renameMisleads,
  renameTool,
} from '../engine/design/toolEdits';
import type { Design } from '../engine/design/schema';
import type { Problem } from '../engine/input/problem';
import type { ToolSpec } from '../engine/model/model';
import { useDesign } from './design';
import { editDesign, editName } from './editDesign';
import { jumpTo, openTool } from './inspector';

/** Opens the new tool at its name. */
export function addTool(agentId?: string): void {
  const index = useDesign.getState().design.tools.length;
  if (!editDesign((draft) => createTool(draft, agentId))) jumpTo(['tools', index, 'name']);
}

export function takeToolFrom(agentId: string, name: string): void {
  editDesign((draft) => {
    const agent = draft.agents.find(({ id }) => id === agentId);
    if (agent) detachTool(agent, name);
  });
}

export function nameTool(index: number, name: string): Problem | undefined {
  const { design } = useDesign.getState();
  const nameIn = ({ tools }: Design): string => tools[index]?.name ?? name;
  if (renameMisleads(design, nameIn(design), name))
    return { code: 'invalid', path: ['tools', index] };
  return editName(`tool:${index}`, name, (draft) => renameTool(draft, nameIn(draft), name));
}

export function pickServerTool(index: number, offered: ToolSpec): Problem | undefined {
  return editDesign((draft) => adoptServerTool(draft, index, offered));
}

export function removeTool(name: string): void {
  editDesign((draft) => deleteTool(draft, name));
  openTool(undefined);
}
