import type { ToolRunners } from '../engine/tools/runners';

const unavailable = async (): Promise<{ ok: false; error: string }> => ({
  ok: false,
  error: 'This kind of tool cannot run here.',
});

export const toolRunners: ToolRunners = {
  script: unavailable,
  ask: unavailable,
  http: unavailable,
  mcp: unavailable,
};
