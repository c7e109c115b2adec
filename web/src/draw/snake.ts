// Lays a chain of nodes out in rows that turn at the edges. It knows sizes only.

import { NODE_HEIGHT } from "./measure.ts";

export interface Point {
  x: number;
  y: number;
}

export interface Link {
  /** The length that its label needs when it is horizontal. */
  length: number;
  /** The length that it takes when it turns down to the next row. */
  drop: number;
}

export interface Snake {
  centres: Point[];
  /** For a link that turns down, `inward` is the side with room for its label: 1 is right. */
  links: [from: Point, to: Point, inward?: number][];
  width: number;
  height: number;
}

const MARGIN = 6;
const ROOMY_LINK = 104;
const TURN_INSET = 44;

/** `links[i]` joins node i to node i + 1. */
export function layOutSnake(widths: number[], links: Link[], available: number): Snake {
  const room = Math.max(available - 2 * MARGIN, ...widths);
  const rows = wrap(widths, links, room);
  const snake: Snake = { centres: [], links: [], width: room + 2 * MARGIN, height: 0 };
  let y = MARGIN + NODE_HEIGHT / 2 + 4;
  let direction = 1;
  for (const { first, last, used } of rows) {
    const gaps = last - first;
    const slack = gaps && (room - used) / gaps;
    const stretch = (i: number): number =>
      last < widths.length - 1 ? slack : Math.min(slack, Math.max(0, ROOMY_LINK - links[i].length));
    const edge = direction > 0 ? MARGIN : MARGIN + room;
    if (first > 0) {
      const x = edge + direction * Math.min(widths[first - 1] / 2, widths[first] / 2, TURN_INSET);
      const top = y + NODE_HEIGHT / 2;
      y += NODE_HEIGHT + links[first - 1].drop;
      snake.links.push([{ x, y: top }, { x, y: y - NODE_HEIGHT / 2 }, direction]);
    }
    let x = edge;
    for (let i = first; i <= last; i++) {
      snake.centres.push({ x: x + (direction * widths[i]) / 2, y });
      x += direction * widths[i];
      if (i === last) break;
      const from = { x, y };
      x += direction * (links[i].length + stretch(i));
      snake.links.push([from, { x, y }]);
    }
    if (rows.length === 1) snake.width = x + MARGIN;
    if (gaps > 0) direction = -direction;
  }
  if (rows.length > 1 && rows.length === widths.length) {
    const column = Math.max(...widths, ...links.map((link) => TURN_INSET + link.length));
    snake.width = Math.min(room, column) + 2 * MARGIN;
  }
  snake.height = y + NODE_HEIGHT / 2 + MARGIN + 4;
  return snake;
}

interface Row {
  first: number;
  last: number;
  used: number;
}

function wrap(widths: number[], links: Link[], room: number): Row[] {
  const rows: Row[] = [];
  widths.forEach((width, i) => {
    const row = rows.at(-1);
    if (row && row.used + links[i - 1].length + width <= room) {
      row.used += links[i - 1].length + width;
      row.last = i;
    } else {
      rows.push({ first: i, last: i, used: width });
    }
  });
  return rows;
}
