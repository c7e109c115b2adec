// A working solution, for a program that no small change mends.

import { html, type Screen } from "#kit";
import type { Code, Explanation } from "../../checker/index.ts";
import { solutionsIn } from "../../learn/solutions/index.ts";
import { renderSource } from "../../learn/solutions/view.ts";
import { text } from "./cause-text.ts";

/** It is the one that is most like the learner's own. */
export function renderSolution({ language, link }: Screen, code: Code, { approach: own }: Explanation): unknown {
  const t = text[language];
  const approach = own?.code === "table" ? "dp" : own?.backward && own.code !== "no-search" ? "reverse" : "bfs";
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
