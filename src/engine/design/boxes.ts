import { memoByIdentity } from '../memo';
import { findAgent, findGroup } from './graph';
import type { Agent, Design, Group } from './schema';

// A card's size follows from its content by rule, and the canvas draws it at that size. So layout
// and edge routes are ready before the first paint, with nothing to measure.

export interface Point {
  x: number;
  y: number;
}

export interface Box extends Point {
  width: number;
  height: number;
}

export interface CardBox extends Box {
  id: string;
}

export const ORIGIN: Point = { x: 0, y: 0 };
export const CARD_WIDTH = 232;
export const BARE_CARD_HEIGHT = 50;
/** Leaves a new card room to gain a description and tools. */
export const NEW_CARD_HEIGHT = BARE_CARD_HEIGHT + 56;
const INNER_WIDTH = CARD_WIDTH - 26;
const GAP = 6;
const TEXT_LINE = 18;
const LETTER_WIDTH = 6.7;
const CHIP_PADDING = 22;
const CHIP_ROW = 24;
const CHIP_ROWS = 2;
const MEMBER_ROW = 26;
const MEMBER_ROWS = 6;

/** Scripts from Hangul and the CJK blocks upwards are about twice as wide. */
function widthOf(text: string): number {
  return text.slice(0, 100).replace(/[\u1100-\uffff]/g, '..').length * LETTER_WIDTH;
}

export function descriptionLines({ description }: Agent): number {
  return Math.min(2, Math.ceil(widthOf(description.trim()) / INNER_WIDTH));
}

/** The tools that fit on the card, row by row. */
export function toolRows(agent: Agent): string[][] {
  const rows: string[][] = [];
  let room = 0;
  for (const name of new Set(agent.tools)) {
    const width = widthOf(name) + CHIP_PADDING;
    if (width > room) {
      if (rows.length === CHIP_ROWS) break;
      rows.push([]);
      room = INNER_WIDTH;
    }
    rows.at(-1)?.push(name);
    room -= width;
  }
  return rows;
}

/** The members that fit on the card. If some do not, the last row counts them. */
export function listedMembers({ members }: Group): string[] {
  return members.length > MEMBER_ROWS ? members.slice(0, MEMBER_ROWS - 1) : members;
}

function stacked(...parts: number[]): number {
  return parts.reduce((height, part) => height + (part && part + GAP), BARE_CARD_HEIGHT);
}

const agentHeight = memoByIdentity((agent: Agent) =>
  stacked(descriptionLines(agent) * TEXT_LINE, toolRows(agent).length * CHIP_ROW),
);

export function groupHeight({ members }: Group): number {
  return stacked(2 * TEXT_LINE, MEMBER_ROW * Math.max(1, Math.min(MEMBER_ROWS, members.length)));
}

export function heightOf(design: Design, id: string): number {
  const agent = findAgent(design, id);
  if (agent) return agentHeight(agent);
  const group = findGroup(design, id);
  return group ? groupHeight(group) : BARE_CARD_HEIGHT;
}

export function overlap(a: Box, b: Box, margin = 0): boolean {
  return (
    a.x < b.x + b.width + margin &&
    b.x < a.x + a.width + margin &&
    a.y < b.y + b.height + margin &&
    b.y < a.y + a.height + margin
  );
}

export function boundsOf(boxes: Box[]): Box {
  const x = Math.min(...boxes.map((box) => box.x));
  const y = Math.min(...boxes.map((box) => box.y));
  const right = Math.max(...boxes.map((box) => box.x + box.width));
  const bottom = Math.max(...boxes.map((box) => box.y + box.height));
  return { x, y, width: right - x, height: bottom - y };
}
