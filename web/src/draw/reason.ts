import { svg } from "lit";
import type { Problem, Product, Reason } from "../engine/methods.ts";
import { bilingual, grouped, type Language } from "../language/language.ts";
import type { Drawing } from "./figure.ts";
import { nodeWidth, textWidth } from "./measure.ts";
import { box, label } from "./shapes.ts";

export const SHOWN_PRODUCTS = 11;
const CARD_HEIGHT = 70;
const GAP = 8;
const NOTE_SIZE = 12;

const text = bilingual(
  {
    leaves: (remainder: string) => `remainder ${remainder}`,
    more: (count: string) => `${count} more`,
    noneMatch: "none match",
    past: "past y",
  },
  {
    leaves: (remainder) => `나머지 ${remainder}`,
    more: (count) => `그 밖에 ${count}개`,
    noneMatch: "맞는 값 없음",
    past: "y보다 큼",
  },
);

type Card = [above: string, value: string, below: string];

function factor(base: number, exponent: number): string {
  const raised = String(exponent).replace(/\d/g, (digit) => "⁰¹²³⁴⁵⁶⁷⁸⁹"[Number(digit)]);
  return exponent === 0 ? "" : `·${base}${exponent > 1 ? raised : ""}`;
}

/** One card for each product with its remainder, then y's own card, which matches none. */
export function drawReason(
  { x, y }: Problem,
  reason: Reason,
  language: Language,
  width: number,
  all: boolean,
): Drawing {
  const t = text[language];
  const productCard = ({ doubles, triples, value, remainder }: Product): Card => [
    `x${factor(2, doubles)}${factor(3, triples)}`,
    grouped(value),
    t.leaves(grouped(remainder)),
  ];
  const hidden = all || reason.products.length <= SHOWN_PRODUCTS ? 0 : reason.products.length - SHOWN_PRODUCTS + 1;
  const cards = reason.products.slice(0, reason.products.length - hidden).map(productCard);
  if (hidden) cards.push([t.more(grouped(hidden)), "…", t.noneMatch]);
  if (reason.code === "x-above-y") cards.push(["x", grouped(x), t.past], ["y", grouped(y), ""]);
  else cards.push(["y", grouped(y), t.leaves(grouped(reason.remainder))]);

  const widthOf = ([, value, below]: Card): number => Math.max(80, nodeWidth(value), textWidth(below, NOTE_SIZE) + 14);
  const productWidth = Math.max(...cards.slice(0, -1).map(widthOf));
  let at = { x: 1, y: 1 };
  let right = 0;
  const body = cards.map((card, i) => {
    const goal = i === cards.length - 1;
    const cardWidth = Math.max(productWidth, widthOf(card));
    if (i > 0 && at.x + cardWidth >= width) at = { x: 1, y: at.y + CARD_HEIGHT + GAP };
    const centre = { x: at.x + cardWidth / 2, y: at.y + CARD_HEIGHT / 2 };
    right = Math.max(right, at.x + cardWidth + 1);
    at.x += cardWidth + GAP;
    return svg`
      ${box(centre, cardWidth, CARD_HEIGHT, { stroke: goal ? "danger" : "border", dashed: goal })}
      ${label({ ...centre, y: centre.y - 21 }, card[0], { size: NOTE_SIZE, colour: "muted", weight: 500 })}
      ${label(centre, card[1])}
      ${label({ ...centre, y: centre.y + 21 }, card[2], { size: NOTE_SIZE, colour: goal ? "danger" : "double" })}`;
  });
  return { width: right, height: at.y + CARD_HEIGHT + 1, body };
}
