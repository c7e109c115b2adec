// The editor and, while a trace is open, what stands around it: the player, the drawing and the variables.

import type { TemplateResult } from "lit";
import { html, iconButton, type Language, nothing, type Screen } from "#kit";
import type { PlayerModel } from "../../player/player.ts";
import "../../player/player.ts";
import { renderSearch } from "../own-search/drawing.ts";
import { sentenceOf } from "../report/finding.ts";
import { inputInSentence, withCode } from "../report/parts.ts";
import { deedsText } from "./deeds.ts";
import type { Open, Stepping } from "./stepping.ts";
import { text } from "./text.ts";
import { renderCalls, renderVariables } from "./variables.ts";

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
  const next = deedsText(open, position, language);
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
  const { code, trace, story } = open;
  const focus = focusOf(open);
  const go = (step: number): void => stepping.go(step);
  const last = trace.steps.length - 1;
  const stops = story?.stops ?? [];
  const levels = story && {
    previousLevel: stops.findLast((step) => step < position) ?? 0,
    nextLevel: stops.find((step) => step > position) ?? last,
  };
  const player: PlayerModel = { last, position, go, levels, areMoves: true };
  const view = { language: screen.language, step: position, showsMiss: position >= (focus ?? 0), go };
  const drawing = story?.nodes.length ? renderSearch(story, view, stepping.room) : nothing;
  const jump = html`<button @click=${() => stepping.go(focus ?? 0)}>
    ${trace.endsInCrash ? t.jumpToCrash : t.jump}
  </button>`;
  return html`
    <div class="row top">
      <b class="input" translate="no">${inputInSentence(trace.testCase)}</b>
      ${focus === undefined ? nothing : jump}
      ${iconButton("close", t.close, () => stepping.close())}
    </div>
    ${drawing}
    <minops-player .screen=${screen} .model=${player}></minops-player>
    <p class="sentence ${position === focus ? "found" : ""}" aria-live="polite">
      ${withCode(sentenceAt(open, position, screen.language))}
    </p>
    <div class="watch" tabindex="0" role="group" aria-label=${t.variables}>
      ${renderVariables(trace.steps, position, t, story?.frontier)}${renderCalls(code, trace.steps, position, t)}
    </div>`;
}

/** The editor keeps its place in the page, and so its state, as a trace opens and closes. */
export function renderStepper(screen: Screen, stepping: Stepping, editor: TemplateResult): TemplateResult {
  const { open, position } = stepping;
  const kind = !open ? "" : open.story?.nodes.length ? "stepper drawn" : "stepper";
  return html`<div class=${kind} tabindex=${open ? -1 : nothing} role=${open ? "region" : nothing}
    aria-label=${open ? text[screen.language].label : nothing} data-step=${open ? position : nothing}
    @keydown=${({ key }: KeyboardEvent) => key === "Escape" && stepping.close()}>
    <div class="source">${editor}</div>${open ? around(screen, stepping, open) : nothing}
  </div>`;
}
