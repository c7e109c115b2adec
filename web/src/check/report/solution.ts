// A working solution, for a program that no small change mends.

import { html, type Screen } from "#kit";
import type { Code } from "../../checker/index.ts";
import { fillersOf, recursiveCalls } from "../../checker/index.ts";
import { type Approach, solutionsIn } from "../../learn/solutions/index.ts";
import { renderSource } from "../../learn/solutions/view.ts";
import { text } from "./cause-text.ts";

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

export function renderSolution({ language, link }: Screen, code: Code): unknown {
  const t = text[language];
  const approach = approachOf(code);
  const label = `${t.approaches[approach]}, ${code.language.name}`;
  const strategy = { bfs: "bfs", reverse: "reverse-bfs", dp: "dp" }[approach];
  return html`<details class="solution" data-approach=${approach}>
    <summary>${t.solution}</summary>
    <div class="stack">
      <p>${label}. ${link({ view: "learn", strategy, step: null }, t.watch)}</p>
      ${renderSource(solutionsIn(code.language)[approach], label, language)}
    </div>
  </details>`;
}
