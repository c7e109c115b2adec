import type { Drawing } from "../draw/figure.ts";
import { drawPath, type Gap } from "../draw/path.ts";
import type { Solved } from "../engine/methods.ts";
import { bilingual, counted, grouped, type Language } from "../language/language.ts";

const skipped = bilingual(
  (ops: bigint) => counted(String(ops), "operation"),
  (ops) => `연산 ${grouped(String(ops))}번`,
);

/** The path without as much of its middle as the height needs, so that x and y show. Undefined if it fits whole. */
export function foldedPath(solved: Solved, language: Language, width: number, height: number): Drawing | undefined {
  const { steps } = solved;
  if (steps.length < 4 || drawPath(solved, steps, language, width).height <= height) return undefined;
  for (let kept = steps.length - 2; ; kept--) {
    const [head, tail] = [steps.slice(0, kept >> 1), steps.slice((kept >> 1) - kept)];
    const middle = steps.slice(head.length, -tail.length);
    const ops = middle.reduce((sum, { times }) => sum + BigInt(times), 0n);
    const gap: Gap = { to: tail[0].from, label: "…", note: skipped[language](ops) };
    const drawing = drawPath(solved, [...head, gap, ...tail], language, width);
    if (drawing.height <= height || kept === 1) return drawing;
  }
}
