import type { Design } from '../../../design/schema';
import { planOf } from '../plan';

/** To Mermaid, HTML or Markdown. Mermaid acts on `direction TB` even between quotes. */
const MEANINGFUL = /[^\p{L}\p{M}\p{N} ,.?!-]|^-|(?<=direction) |(?<=\d)\.|\.(?=\S)/gu;

function label(text: string): string {
  const oneLine = text.replace(/[\s\p{C}]+/gu, ' ').trim();
  const safe = oneLine.replace(MEANINGFUL, (mark) => `#${mark.codePointAt(0)};`);
  return `"${safe || ' '}"`;
}

export function mermaid(design: Design): string {
  const { agents, groups, entry, fallback } = design;
  const { edges, everyone } = planOf(design);
  const nodes = new Map([...agents, ...groups].map(({ id }, index) => [id, `n${index + 1}`]));
  const arrow = (from: string, shape: string, to: string, text?: string): string =>
    `${nodes.get(from)} ${shape}${text ? `|${label(text)}|` : ''} ${nodes.get(to)}`;
  const toolAgents = new Map(
    design.tools.flatMap((tool) => (tool.kind === 'agent' ? [[tool.name, tool.agent]] : [])),
  );

  const lines = [
    'start((start))',
    ...agents.map(({ id, name }) => {
      return `${nodes.get(id)}[${label(id === fallback ? `${name} - fallback` : name)}]`;
    }),
    ...groups.map(({ id, name }) => `${nodes.get(id)}[[${label(name)}]]`),
    `start --> ${nodes.get(entry)}`,
    ...edges.map(({ handoff: { from, to, when } }) => arrow(from, '-->', to, when)),
    ...(everyone ? ['everyone{{any agent}}'] : []),
    ...(everyone ?? []).map(({ target }) => `everyone <--> ${nodes.get(target.id)}`),
    ...groups.flatMap(({ id, members, coordinator, then }) => [
      ...[...new Set(members)].map((member) => arrow(id, '-.-', member)),
      ...(coordinator === undefined ? [] : [arrow(id, '-.-', coordinator, 'coordinator')]),
      ...(then === undefined ? [] : [arrow(id, '==>', then, 'then')]),
    ]),
    ...agents.flatMap(({ id, tools }) =>
      tools.flatMap((name) => {
        const helper = toolAgents.get(name);
        return helper === undefined ? [] : arrow(id, '-.->', helper, name);
      }),
    ),
  ];
  return `flowchart LR\n${lines.map((line) => `  ${line}\n`).join('')}`;
}
