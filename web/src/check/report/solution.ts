// A working solution, for a program that no small change mends.

import { copyBox, html, nothing, type Screen } from "#kit";
import type { Code, Language } from "../../checker/languages/language.ts";
import { recursiveCalls } from "../../checker/syntax/functions.ts";
import { fillersOf } from "../../checker/trace/fillers.ts";
import { type Approach, inLanguage, type ProgrammingLanguage, SOURCES } from "../../learn/solutions/index.ts";
import { text } from "./cause-text.ts";

export const solutionsIn = ({ name }: Language): Record<Approach, string> => SOURCES[name as ProgrammingLanguage];

/** The program's own where that can work. A recursion that remembers becomes a table, and the rest a BFS. */
function approachOf(code: Code): Approach {
  const byFactor = (...signs: string[]): boolean =>
    code.binaries(...signs).some(({ left, right }) => [left.text, right.text].some((side) => /^[23]$/.test(side)));
  const adds = code.calls("push", "append", "add", "push_back", "offer", "emplace", "insert", "heappush", "put");
  const hasFrontier = adds.some(
    ({ node }) => node.inside("any loop") && !fillersOf(code).some((loop) => loop.holds(node)),
  );
  const hasTable = code
    .subscripts()
    .some(
      ({ node }) =>
        node.parent?.is("any definition") &&
        node.parent.children[0] === node &&
        (node.inside("any loop") || recursiveCalls(code).length > 0),
    );
  if (hasTable && !hasFrontier) return "dp";
  return byFactor("/", "//", "%") && !byFactor("*") ? "reverse" : "bfs";
}

export function renderSolution({ language, link, hides }: Screen, code: Code): unknown {
  if (hides("fix")) return nothing;
  const t = text[language];
  const approach = approachOf(code);
  const content = inLanguage(solutionsIn(code.language)[approach], language);
  const label = `${t.approaches[approach]}, ${code.language.name}`;
  const strategy = { bfs: "bfs", reverse: "reverse-bfs", dp: "dp" }[approach];
  return html`<details class="solution" data-approach=${approach}>
    <summary>${t.solution}</summary>
    <div class="stack">
      <p>${label}. ${link({ view: "learn", strategy, step: null }, t.watch)}</p>
      ${copyBox({ language, label, content, rows: content.split("\n").length, wraps: false })}
    </div>
  </details>`;
}
