// A working solution, for a program that no small change mends.

import { html, type Screen } from "#kit";
import type { Code } from "../../checker/index.ts";
import { nearestSolution } from "../../checker/index.ts";
import { solutionsIn } from "../../learn/solutions/index.ts";
import { renderSource } from "../../learn/solutions/view.ts";
import { text } from "./cause-text.ts";

export function renderSolution({ language, link }: Screen, code: Code): unknown {
  const t = text[language];
  const approach = nearestSolution(code);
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
