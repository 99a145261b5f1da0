import type { Edge } from '@xyflow/react';
import type { CardBox } from '../../engine/design/boxes';
import { svgPath } from '../../engine/design/curves';
import { findAgent, nameOf } from '../../engine/design/graph';
import { boxesOf } from '../../engine/design/layout';
import { linkBetween, linksOf, type Link } from '../../engine/design/links';
import { routeLinks, type Route } from '../../engine/design/routes';
import { canvasText } from '../../i18n/canvas';
import { positionsOf } from '../../store/positions';
import type { Stage } from './cards';
import { activeHolder, marksOf, remarksOf, type Mark } from './marks';
import { reuser } from './reuse';

/** Past this many links, only those of the cards that the person is looking at are drawn. */
export const MOST_EDGES = 1000;
/** Under `"all"`, one agent's ways out are hinted at, if they are few enough to follow. */
const MOST_IMPLIED = 12;

type Drawn = { id: string; link: Link; route: Route; path: string };

export type EdgeData = Drawn & {
  tone: Mark['tone'] | undefined;
  sign: Mark['sign'];
  numbers: string | undefined;
  remark: string | undefined;
  plain: boolean;
};

export type LinkEdge = Edge<EdgeData, 'link'> & { data: EdgeData };

/** Returns a function that builds the edges, and routes them again only when the shape changed. */
export function edgeBuilder(): (stage: Stage, isSelected: (link: Link) => boolean) => LinkEdge[] {
  const reuseEdges = reuser<LinkEdge>();
  const draw = router();
  return (stage, isSelected) => {
    const { design, trace, remarks, inSight } = stage;
    const marks = remarks.length > 0 ? remarksOf(design, remarks) : marksOf(design, trace);
    const edges = draw(stage, shownLinks(stage, marks, isSelected)).map((drawn): LinkEdge => {
      const { id, kind, from, to } = drawn.link;
      const mark = marks.get(id);
      const plain = inSight !== undefined && !inSight.has(from) && !inSight.has(to);
      const editable = kind === 'handoff' || kind === 'then';
      return {
        id,
        type: 'link',
        source: from,
        target: to,
        selected: isSelected(drawn.link),
        selectable: editable,
        focusable: editable && !plain,
        zIndex: 0,
        ariaLabel: canvasText.link[kind](nameOf(design, from), nameOf(design, to)),
        domAttributes: canvasText.edgeAttributes,
        className: `link-${kind} tone-${mark?.tone ?? 'none'}`,
        data: {
          ...drawn,
          tone: mark?.tone,
          sign: mark?.sign,
          numbers: mark?.numbers.join(', '),
          remark: mark?.remark,
          plain,
        },
      };
    });
    return reuseEdges(edges);
  };
}

function shownLinks(
  { design, trace, selected, inSight }: Stage,
  marks: Map<string, Mark>,
  isSelected: (link: Link) => boolean,
): Link[] {
  const active = activeHolder(design, trace);
  let links = linksOf(design);
  if (links.length > MOST_EDGES) {
    const touches = (ids: Stage['inSight'], { from, to }: Link) => ids?.has(from) || ids?.has(to);
    const wanted = [
      (link: Link) => marks.has(link.id) || isSelected(link),
      (link: Link) => touches(selected, link) || link.from === active,
      (link: Link) => inSight === undefined || touches(inSight, link),
    ];
    const all = links;
    links = [...new Set(wanted.flatMap((test) => all.filter(test)))].slice(0, MOST_EDGES);
  }
  const unlisted = new Map([...marks].map(([id, { link }]) => [id, link]));
  const [source = active] = selected;
  if (
    design.handoffs === 'all' &&
    design.agents.length <= MOST_IMPLIED &&
    findAgent(design, source)
  ) {
    for (const { id } of design.agents) {
      const link = linkBetween('implied', source, id);
      if (id !== source) unlisted.set(link.id, link);
    }
  }
  for (const { id } of links) unlisted.delete(id);
  return [...links, ...unlisted.values()];
}

function router(): (stage: Stage, links: Link[]) => Drawn[] {
  const reuseLinks = reuser<Link>();
  const reuseBoxes = reuser<CardBox>();
  let last: { links?: Link[]; boxes?: CardBox[]; drawn: Drawn[] } = { drawn: [] };
  return ({ design }, wanted) => {
    const links = reuseLinks(wanted);
    const boxes = reuseBoxes(boxesOf(design, positionsOf(design)));
    if (links === last.links && boxes === last.boxes) return last.drawn;

    const routes = routeLinks(links, boxes);
    const before = new Map(last.drawn.map((one) => [one.id, one]));
    const drawn = links.flatMap((link) => {
      const route = routes.get(link.id);
      if (!route) return [];
      const path = svgPath(route.curve);
      const old = before.get(link.id);
      const same = old?.path === path && old.route.from === route.from && old.route.to === route.to;
      return { id: link.id, link, path, route: same ? old.route : route };
    });
    last = { links, boxes, drawn };
    return drawn;
  };
}
