import assert from "node:assert/strict";
import { readFileSync } from "node:fs";

const source = (path) => readFileSync(new URL(`../../src/${path}`, import.meta.url), "utf8");

export const takeAway = (approach, file) => source(`learn/solutions/${approach}/${file}`);
export const LANGUAGE_OF = { js: "javascript", ts: "javascript", py: "python", cpp: "cpp", java: "java" };
export const sample = (name, extension = "js") =>
  source(`checker/languages/${LANGUAGE_OF[extension]}/samples/${name}.${extension}`);
/** A right BFS with a table of distances, which the tests edit into faulty ones. */
export const distanceBfs = (file) => readFileSync(new URL(`../distance-bfs/${file}.txt`, import.meta.url), "utf8");
export const bfs = distanceBfs("solution.js");

/** Takes pairs of old and new text. Unlike `replace`, it fails when the old text is not there. */
export function edited(program, old, replacement, ...more) {
  if (old === undefined) return program;
  assert.ok(program.includes(old), `The program no longer holds: ${old}`);
  return edited(
    program.replace(old, () => replacement),
    ...more,
  );
}

/** The right program with one line put at the top of `solution`. */
export const bfsWith = (line) => edited(bfs, "{\n", `{ ${line}\n`);

/** The oracle of the JavaScript tests. */
export function plainBfs(x, y, n) {
  const seen = new Set([x]);
  for (let level = [x], count = 0; level.length > 0; count++) {
    if (level.includes(y)) return count;
    level = level.flatMap((v) => [v + n, v * 2, v * 3]).filter((v) => v <= y && !seen.has(v) && seen.add(v));
  }
  return -1;
}

/** Picks from a list, alike for the same seed. */
export function generator(seed) {
  let state = seed;
  return (list) => {
    state = (Math.imul(state, 1103515245) + 12345) >>> 0;
    return list[(state >>> 12) % list.length];
  };
}
