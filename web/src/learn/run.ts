import type { TemplateResult } from "lit";
import {
  alert,
  type Costs,
  chip,
  describeRefusal,
  drawPath,
  EXAMPLES,
  element,
  type Frame,
  figure,
  html,
  inputsOf,
  isRefusal,
  nothing,
  orRefusal,
  pairWidth,
  pathText,
  property,
  type Recording,
  resultFigure,
  type Solved,
  state,
  Task,
  TaskStatus,
  type Traits,
  View,
} from "#kit";
import "./comparison.ts";
import { inSlices, requestFor } from "./slices.ts";
import "./stage.ts";
import { type Text, text } from "./text.ts";
import { verdictMark, verdictOf } from "./verdict.ts";

interface Watched {
  request: string;
  recording: Recording;
  frame: Frame;
}

/** One search on one solved input: its outcome, the step that the settings name, and the comparison. */
@element("minops-run")
export class Run extends View {
  @property({ attribute: false }) traits!: Traits;
  @property({ attribute: false }) costs!: Costs;
  @state() private recorded = 0;
  @state() private comparing?: boolean;
  /** As text, so that an equal request is the same argument. */
  private request = "";
  /** NaN where the setting is no number. */
  private step = 0;

  private readonly watching = new Task(this, {
    args: () => [this.request, this.step, this.connected] as const,
    task: ([request, step, connected], { signal }): Promise<Watched> | undefined => {
      const { go } = this.screen;
      const seek = (recording: Recording): Watched => {
        const frame = go.seek({ ...JSON.parse(request), step: exists(step, recording) ? step : 0 });
        return { request, recording, frame };
      };
      const progress = (share: number): void => {
        this.recorded = share;
      };
      return connected ? inSlices(go, "record", JSON.parse(request), signal, seek, progress) : undefined;
    },
  });

  private get text(): Text {
    return text[this.screen.language];
  }

  private get solved(): Solved {
    return this.screen.solved as Solved;
  }

  protected override willUpdate(): void {
    const { go, settings } = this.screen;
    this.request = JSON.stringify(requestFor(this.traits, this.solved, this.costs));
    this.step = Number(orRefusal(() => go.readInteger({ field: "step", text: settings.step || "0" })));
  }

  protected override render(): TemplateResult {
    const t = this.text;
    const { value, error, status } = this.watching;
    if (status === TaskStatus.ERROR) return this.failure(error);
    const watched = value?.request === this.request ? value : undefined;
    const comparing = this.comparing ?? this.screen.isApp;
    const toggled = (event: Event): void => {
      this.comparing = (event.target as HTMLDetailsElement).open;
    };
    return html`
      ${watched ? this.outcome(watched) : html`<label class="waiting running">${t.running}<progress value=${this.recorded}></progress></label>`}
      <details ?hidden=${!watched} ?open=${comparing} @toggle=${toggled}>
        <summary>${t.compare}</summary>
        <minops-comparison .screen=${this.screen} .costs=${this.costs} .wanted=${comparing && watched !== undefined}></minops-comparison>
      </details>`;
  }

  private failure(error: unknown): TemplateResult {
    const t = this.text;
    if (isRefusal(error) && (error.field === "x" || error.field === "y")) {
      const useSmall = (): void => this.screen.visit(inputsOf(EXAMPLES[this.traits.id]));
      return html`<div class="waiting">${alert(t.tooLarge)}${chip(t.small, useSmall)}</div>`;
    }
    const badCosts = isRefusal(error) && error.field === "costs";
    return html`<div class="waiting">${alert(badCosts ? t.badCosts(describeRefusal(error, this.screen.language)) : String(error))}</div>`;
  }

  private outcome({ recording, frame }: Watched): TemplateResult {
    const { solved, step, text: t } = this;
    const verdict = verdictOf(this.traits, recording, solved, this.costs);
    const position = exists(step, recording) ? step : 0;
    return html`
      <p class="outcome" data-verdict=${verdict}>
        <b>${recording.finished ? t.returns(recording.answer) : t.noAnswer} ${verdictMark(verdict, t)}</b>
        ${verdict === "wrong" || verdict === "budget" ? html`<span>${t.rightIs(solved.ops)}</span>` : nothing}
        <span class="note">${t.totals(recording.pushes, recording.work)}</span>
      </p>
      ${alert(position !== step && t.badStep(recording.lastStep))}
      <minops-stage .screen=${this.screen} .moment=${{ traits: this.traits, n: solved.n, recording, frame, position }}></minops-stage>
      ${frame.step === recording.lastStep && verdict !== "budget" ? this.paths(recording, verdict === "wrong") : nothing}
      <p class="note"><span class="keys">${t.keys}<br /></span>${t.model}</p>`;
  }

  private paths({ path, answer }: Recording, wrong: boolean): TemplateResult {
    const { language, drawingWidth } = this.screen;
    const { solved, text: t } = this;
    const width = wrong ? pairWidth(drawingWidth) : drawingWidth;
    const pane = (caption: string, content: unknown): TemplateResult =>
      html`<figure class="stack"><figcaption>${caption}</figcaption><div class="canvas">${content}</div></figure>`;
    const found =
      answer === "-1" ? t.noPath : figure(drawPath(solved, path, language, width), pathText(solved, path, language));
    return html`<div class="pair">${pane(t.found, found)}${wrong ? pane(t.shortest, resultFigure(solved, language, width)) : nothing}</div>`;
  }
}

function exists(step: number, { lastStep }: Recording): boolean {
  return step >= 0 && step <= lastStep;
}
