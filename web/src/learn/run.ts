import type { TemplateResult } from "lit";
import {
  alert,
  anew,
  chip,
  describeRefusal,
  EXAMPLES,
  element,
  html,
  inputsOf,
  isRefusal,
  nothing,
  property,
  type Solved,
  state,
  Task,
  TaskStatus,
  View,
} from "#kit";
import type { ComparisonModel } from "./comparison.ts";
import "./comparison.ts";
import { contestOf } from "./contest.ts";
import { lessons } from "./lessons.ts";
import { renderPaths } from "./paths.ts";
import type { Stage, StageModel } from "./stage.ts";
import "./stage.ts";
import { type Text, text } from "./text.ts";
import {
  hasSteps,
  lastStepOf,
  positionIn,
  type Subject,
  stepIn,
  stepOf,
  subjectsOf,
  type Watched,
  watch,
} from "./watch.ts";

export interface RunModel {
  /** Shares the first screen with the stage. */
  above: unknown;
  /** Stands on the stage. */
  lesson: unknown;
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
  @state() private comparing = false;
  private subjects: Subject[] = [];
  /** The subjects as text, so that equal ones are the same argument. */
  private question = "";
  private step = 0;
  private announced?: string;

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
    const { above, lesson, below, refusal } = this.model;
    const { value, error, status } = this.watching;
    const watched = value?.question === this.question && !refusal ? value.watched : [];
    const position = positionIn(watched, step);
    const running = html`<label class="running">${t.running}<progress value=${this.recorded}></progress></label>`;
    const waiting = refusal ? alert(refusal) : status === TaskStatus.ERROR ? this.failure(error) : running;
    const contest = watched.length > 0 ? contestOf(solved, watched) : undefined;
    const stage: StageModel = { contest, watched, waiting, position, lesson };
    const paths = contest && renderPaths(screen, watched, contest);
    const comparison = screen.hides("table") ? nothing : this.comparison(contest && { contest, onStage: watched });
    const rest = html`${paths}${below}${comparison}`;
    const folded = html`<details class="rest" @toggle=${this.showRest}>
      <summary>${t.rest}</summary><div class="stack">${rest}</div>
    </details>`;
    return html`
      <div class="opening stack">
        ${above}
        ${alert(watched.length > 0 && this.complaint(watched))}${this.lowered()}
        <minops-stage .screen=${screen} .model=${stage}></minops-stage>
      </div>
      ${screen.isCompact ? nothing : screen.isFramed ? folded : rest}`;
  }

  protected override updated(): void {
    const { question, watched = [] } = this.watching.value ?? {};
    if (question !== this.question || watched.length === 0 || this.model.refusal) return;
    void this.announce(question, stepIn(watched), lastStepOf(watched));
  }

  /** Waits for the stage, so that a listener finds the step on show. */
  private async announce(question: string, step: number, last: number): Promise<void> {
    if (this.announced === question + step) return;
    this.announced = question + step;
    await this.querySelector<Stage>("minops-stage")?.updateComplete;
    this.screen.fire("minops-step", { step, last });
  }

  private lowered(): unknown {
    const [{ limit, costs }] = this.subjects;
    if (!limit) return nothing;
    const { name } = lessons[this.screen.language][limit.id];
    return html`<p class="note" role="status">${anew(this.text.lowered(name, limit.maxCost, costs))}</p>`;
  }

  private complaint(watched: Watched[]): string | false {
    const last = lastStepOf(watched);
    if (this.screen.settings.steps && !hasSteps(watched)) return this.text.badSteps(last);
    return !(this.step >= 0 && this.step <= last) && this.text.badStep(last);
  }

  /** It opens below the frame's edge. */
  private showRest({ target }: Event): void {
    if ((target as HTMLDetailsElement).open)
      this.querySelector(".rest .stack > *")?.scrollIntoView({ block: "nearest" });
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

  private comparison(model: ComparisonModel | undefined): TemplateResult {
    const { comparing } = this;
    const toggled = (event: Event): void => {
      this.comparing = (event.target as HTMLDetailsElement).open;
    };
    return html`<details class="compare" ?hidden=${!model} ?open=${comparing} @toggle=${toggled}>
      <summary>${this.text.compare}</summary>
      <minops-comparison .screen=${this.screen} .model=${comparing ? model : undefined}></minops-comparison>
    </details>`;
  }
}
