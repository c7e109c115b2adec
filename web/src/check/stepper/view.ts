// The editor and, while a trace is open, what stands around it: the player, the variables and the right path.

import type { TemplateResult } from "lit";
import { grouped, html, type Language, nothing, opLabel, type Screen } from "#kit";
import type { Trace } from "../../checker/index.ts";
import type { PlayerModel } from "../../player/player.ts";
import "../../player/player.ts";
import { sentenceOf } from "../report/finding.ts";
import { inputText, withCode } from "../report/parts.ts";
import type { Open, Stepping } from "./stepping.ts";
import { type Text, text } from "./text.ts";
import { renderCalls, renderVariables } from "./variables.ts";

/** A move lights up once the line that makes it has run. */
function renderPath(
  { testCase: [x, , n, ops], path, missed, steps }: Trace,
  position: number,
  t: Text,
): TemplateResult {
  const moves = path.map(({ op, to, step }, i) => {
    const isMade = step !== undefined && (step < position || position === steps.length - 1);
    const [kind, sign] = isMade ? ["made", "✓ "] : i === missed ? ["missed", "! "] : ["", ""];
    return html`<li class="${op} ${kind}" title=${isMade ? t.made : nothing}>
      <span class="move">${sign}${opLabel(op, String(n))}</span><b>${grouped(to)}</b>
    </li>`;
  });
  const why = ops < 0 ? t.noPath : ops === 0 ? t.noMoves : t.longPath(ops);
  const drawn = html`<ol class="right-path" translate="no"><li class="made"><b>${grouped(x)}</b></li>${moves}</ol>`;
  return html`<figure>
    <figcaption>${t.path}</figcaption>${path.length > 0 ? drawn : html`<p class="note">${why}</p>`}
  </figure>`;
}

/** The step that the finding is about. Where it names none, the run's end shows the most. */
function focusOf({ run, trace }: Open): number | undefined {
  const found = run.finding ?? run.waste;
  return found || trace.endsInCrash ? (found?.step ?? trace.steps.length - 1) : undefined;
}

function sentenceAt(open: Open, position: number, language: Language): string {
  const t = text[language];
  const { run, trace } = open;
  const sentence = position === focusOf(open) ? sentenceOf(run, language) : "";
  const { line, isAfterGap } = trace.steps[position];
  const next = t.next(line);
  if (trace.endsInCrash && run.verdict === "crash" && position === trace.steps.length - 1)
    return `${isAfterGap ? t.gap : ""} ${t.crashes(run.line ?? line)} ${sentence}`.trim();
  if (sentence || position < trace.steps.length - 1) return sentence || next;
  if (!trace.complete) return `${next} ${t.cut(trace.steps.length)}`;
  const isOwnInput = String(run.testCase) === String(trace.testCase);
  if (!isOwnInput || (run.verdict !== "pass" && run.verdict !== "wrong")) return next;
  const got = run.verdict === "wrong" ? run.gotText.replaceAll("`", "ˋ") : String(run.testCase[3]);
  return `${next} ${t.returns(got)}`;
}

function around(screen: Screen, stepping: Stepping, open: Open): TemplateResult {
  const t = text[screen.language];
  const { position } = stepping;
  const { code, trace } = open;
  const focus = focusOf(open);
  const player: PlayerModel = { last: trace.steps.length - 1, position, go: (step) => stepping.go(step) };
  const jump = html`<button @click=${() => stepping.go(focus ?? 0)}>
    ${trace.endsInCrash ? t.jumpToCrash : t.jump}
  </button>`;
  return html`
    <div class="row top">
      <b class="input" translate="no">${inputText(trace.testCase)}</b>
      ${focus === undefined ? nothing : jump}
      <button @click=${() => stepping.close()}>${t.close}</button>
    </div>
    <minops-player .screen=${screen} .model=${player}></minops-player>
    <p class="sentence ${position === focus ? "found" : ""}" aria-live="polite">
      ${withCode(sentenceAt(open, position, screen.language))}
    </p>
    <div class="watch" tabindex="0" role="group" aria-label=${t.variables}>
      ${renderPath(trace, position, t)}${renderCalls(code, trace.steps, position, t)}
      ${renderVariables(trace.steps, position, t)}
    </div>`;
}

/** The editor keeps its place in the page, and so its state, as a trace opens and closes. */
export function renderStepper(screen: Screen, stepping: Stepping, editor: TemplateResult): TemplateResult {
  const { open, position } = stepping;
  return html`<div class=${open ? "stepper" : ""} tabindex=${open ? -1 : nothing} role=${open ? "region" : nothing}
    aria-label=${open ? text[screen.language].label : nothing} data-step=${open ? position : nothing}
    @keydown=${({ key }: KeyboardEvent) => key === "Escape" && stepping.close()}>
    <div class="source">${editor}</div>${open ? around(screen, stepping, open) : nothing}
  </div>`;
}
