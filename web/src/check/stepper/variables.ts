// The variables and the calls of one step.

import type { TemplateResult } from "lit";
import { html, nothing } from "#kit";
import type { Code, Shown, Step } from "../../checker/index.ts";
import type { Text } from "./text.ts";

const MOST_CALLS = 4;

/** What each variable was when this call last had a step. Undefined at a call's first. */
function earlierValues(steps: Step[], position: number): Map<string, Shown> | undefined {
  const { depth, enters } = steps[position];
  const previous = enters ? undefined : steps.slice(0, position).findLast((step) => step.depth <= depth);
  return previous && new Map(previous.variables);
}

/** Which cells are new or have another value. Without keys, they are those that it has more of than before. */
function changedCells({ cells = [] }: Shown, earlier?: Shown): boolean[] {
  const old = [...(earlier?.cells ?? [])];
  return cells.map(({ key, text }) => {
    const at = old.findIndex((cell) => (key === undefined ? cell.text === text : cell.key === key));
    // A cell of a long table may only now have come into view.
    if (at < 0) return key === undefined || (earlier?.size ?? 0) <= (earlier?.cells?.length ?? 0);
    return old.splice(at, 1)[0].text !== text;
  });
}

function cellsOf(value: Shown, changed: boolean[], t: Text): TemplateResult {
  const { cells = [], size = 0 } = value;
  const isCut = size > cells.length;
  const follows = (i: number): boolean => !(Number(cells[i].key) > Number(cells[i - 1]?.key ?? -1) + 1);
  const drawn = cells.map(
    ({ key, text }, i) => html`${isCut && !follows(i) ? html`<li class="gap">…</li>` : nothing}
      <li class=${changed[i] ? "changed" : ""}>
        ${key === undefined ? nothing : html`<small>${key}</small>`}<span>${text}</span>
      </li>`,
  );
  return html`<ul class="cells">
    ${drawn}${size === 0 || isCut ? html`<li class="gap">${isCut ? `… ${t.size(size)}` : t.empty}</li>` : nothing}
  </ul>`;
}

/** `frontier` names the container that comes first, so that a small screen has it in view. */
export function renderVariables(steps: Step[], position: number, t: Text, frontier?: string): TemplateResult {
  const earlier = earlierValues(steps, position);
  const { variables } = steps[position];
  const row = ([name, value]: Step["variables"][number]): TemplateResult => {
    const old = earlier?.get(name);
    const changed = value.cells && earlier ? changedCells(value, old) : [];
    const isChanged =
      !!earlier && (value.cells ? changed.includes(true) || old?.size !== value.size : old?.text !== value.text);
    return html`<div class="${value.cells ? "container" : "single"} ${isChanged ? "changed" : ""}" data-name=${name}
      title=${isChanged ? t.changed : nothing}>
      <dt>${name}</dt><dd>${value.cells ? cellsOf(value, changed, t) : value.text}</dd>
    </div>`;
  };
  const rank = ([name, { cells }]: Step["variables"][number]): number => (cells ? (name === frontier ? 0 : 2) : 1);
  return html`<dl class="variables" translate="no">${variables.toSorted((a, b) => rank(a) - rank(b)).map(row)}</dl>`;
}

/** As it was called: its name, and the arguments that are no containers. */
function callText(code: Code, { line, variables }: Step): string {
  const owner = code.all("function").findLast((one) => {
    const [first, last] = code.linesOf(one);
    const opensHere = first === line && one.inside("function") !== undefined && last > line;
    return first <= line && line <= last && !opensHere && (one.body.is("block") || one.name);
  });
  const values = new Map(variables);
  const given = (owner?.parameters ?? []).flatMap(({ name }) => {
    const value = values.get(name);
    return value && !value.cells ? `${name} = ${value.text}` : [];
  });
  return `${owner?.name ?? ""}(${given.join(", ")})`;
}

export function renderCalls(code: Code, steps: Step[], position: number, t: Text): unknown {
  const firsts: Step[] = [];
  for (let at = position, { depth } = steps[position]; at >= 0 && firsts.length < MOST_CALLS; at--) {
    if (steps[at].depth > depth || !steps[at].enters) continue;
    firsts.unshift(steps[at]);
    depth = steps[at].isAfterGap ? 0 : steps[at].depth - 1;
  }
  if (!steps.some(({ depth }) => depth > 1)) return nothing;
  const hidden = (firsts[0]?.depth ?? 1) - 1;
  return html`<figure>
    <figcaption>${t.calls}</figcaption>
    <ol class="calls">
      ${hidden > 0 ? html`<li class="note">${t.outer(hidden)}</li>` : nothing}
      ${firsts.map((step, i) => html`<li translate="no" style="--depth: ${i}">${callText(code, step)}</li>`)}
    </ol>
  </figure>`;
}
