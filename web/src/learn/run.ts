import type { TemplateResult } from "lit";
import {
  alert,
  chip,
  describeRefusal,
  drawPath,
  EXAMPLES,
  element,
  figure,
  html,
  inputsOf,
  isRefusal,
  nothing,
  pairWidth,
  pathText,
  property,
  resultFigure,
  type Solved,
  state,
  Task,
  TaskStatus,
  View,
} from "#kit";
import "./comparison.ts";
import { lessons } from "./lessons.ts";
import type { StageModel } from "./stage.ts";
import "./stage.ts";
import { type Text, text } from "./text.ts";
import { verdictOf } from "./verdict.ts";
import { hasEnded, lastStepOf, positionIn, type Subject, stepOf, subjectsOf, type Watched, watch } from "./watch.ts";

export interface RunModel {
  /** Shares the first screen with the stage. */
  above: unknown;
  /** Stands between the stage and the comparison. */
  below: unknown;
  /** Why there is nothing to run, if so. */
  refusal?: string;
}

/** The searches on one solved input: the step that the settings name, what they found, and the comparison. */
@element("minops-run")
export class Run extends View {
  @property({ attribute: false }) model!: RunModel;
  @state() private recorded = 0;
  @state() private comparing?: boolean;
  private subjects: Subject[] = [];
  /** The subjects as text, so that equal ones are the same argument. */
  private question = "";
  private step = 0;

  private readonly watching = new Task(this, {
    args: () => [this.question, this.step, this.connected] as const,
    task: async ([question, step, connected], { signal }) => {
      const progress = (share: number): void => {
        this.recorded = share;
      };
      return { question, watched: connected ? await watch(this.screen.go, this.subjects, step, signal, progress) : [] };
    },
  });

  private get text(): Text {
    return text[this.screen.language];
  }

  private get solved(): Solved {
    return this.screen.solved as Solved;
  }

  protected override willUpdate(): void {
    this.subjects = subjectsOf(this.screen, this.solved);
    this.question = JSON.stringify(this.subjects);
    this.step = stepOf(this.screen);
  }

  protected override render(): TemplateResult {
    const { screen, solved, step, text: t } = this;
    const { above, below, refusal } = this.model;
    const { value, error, status } = this.watching;
    const watched = value?.question === this.question && !refusal ? value.watched : [];
    const position = positionIn(watched, step);
    const running = html`<label class="running">${t.running}<progress value=${this.recorded}></progress></label>`;
    const waiting = refusal ? alert(refusal) : status === TaskStatus.ERROR ? this.failure(error) : running;
    const stage: StageModel = { solved, watched, waiting, position };
    const paths = watched.filter(hasEnded).map((one) => this.paths(one));
    const rest = html`${paths}${below}${this.comparison(watched.length > 0)}`;
    const folded = html`<details class="rest">
      <summary>${t.rest}</summary><div class="stack" tabindex="0">${rest}</div>
    </details>`;
    return html`
      <div class="opening stack">
        ${above}
        ${alert(watched.length > 0 && position !== step && t.badStep(lastStepOf(watched)))}
        <minops-stage .screen=${screen} .model=${stage}></minops-stage>
      </div>
      ${screen.isCompact ? nothing : screen.isFramed ? folded : rest}`;
  }

  private failure(error: unknown): unknown {
    const t = this.text;
    if (isRefusal(error) && (error.field === "x" || error.field === "y")) {
      const useSmall = (): void => this.screen.visit(inputsOf(EXAMPLES[this.subjects[0].traits.id]));
      return [alert(t.tooLarge), chip(t.small, useSmall)];
    }
    return alert(
      isRefusal(error) && error.field === "costs"
        ? t.badCosts(describeRefusal(error, this.screen.language))
        : String(error),
    );
  }

  private paths(one: Watched): unknown {
    const { language, drawingWidth } = this.screen;
    const { solved, text: t } = this;
    const { path, answer, pushes, work } = one.recording;
    const verdict = verdictOf(one, solved);
    const totals = html`<p class="note totals">${lessons[language][one.traits.id].name}: ${t.totals(pushes, work)}</p>`;
    if (verdict === "budget") return totals;
    const width = verdict === "wrong" ? pairWidth(drawingWidth) : drawingWidth;
    const pane = (caption: string, content: unknown): TemplateResult =>
      html`<figure class="stack"><figcaption>${caption}</figcaption><div class="canvas">${content}</div></figure>`;
    const found =
      answer === "-1" ? t.noPath : figure(drawPath(solved, path, language, width), pathText(solved, path, language));
    const shortest = verdict === "wrong" ? pane(t.shortest, resultFigure(solved, language, width)) : nothing;
    return html`${totals}<div class="pair">${pane(t.found, found)}${shortest}</div>`;
  }

  private comparison(ready: boolean): TemplateResult {
    const comparing = this.comparing ?? this.screen.isApp;
    const toggled = (event: Event): void => {
      this.comparing = (event.target as HTMLDetailsElement).open;
    };
    return html`<details ?hidden=${!ready} ?open=${comparing} @toggle=${toggled}>
      <summary>${this.text.compare}</summary>
      <minops-comparison .screen=${this.screen} .costs=${this.subjects[0].costs}
        .wanted=${comparing && ready}></minops-comparison>
    </details>`;
  }
}
