import type { TemplateResult } from "lit";
import {
  type Attempt,
  alert,
  attemptAt,
  converterFor,
  describeRefusal,
  drawPath,
  element,
  figure,
  html,
  isRefusal,
  keyed,
  live,
  moveText,
  NO_ATTEMPT,
  nothing,
  OPS,
  type Op,
  opLabel,
  orRefusal,
  pairWidth,
  pathText,
  problemOf,
  problemText,
  type Refusal,
  type Review,
  type Screen,
  Shortcuts,
  type Solved,
  type Step,
  state,
  typedText,
  View,
  withAttempt,
} from "#kit";
import { puzzleChips } from "./puzzles.ts";
import { text } from "./text.ts";

type Source = "move" | "paste";

/** y must be reachable. */
export function renderExercise(screen: Screen): TemplateResult {
  return html`<minops-exercise .screen=${screen}></minops-exercise>`;
}

@element("minops-exercise")
export class Exercise extends View {
  @state() private times = "1";
  @state() private pasted = "";
  /** A hint and a refusal last only while the input and the attempt stay the same. */
  @state() private hinted?: string;
  @state() private refused?: { at: string; source: Source; error: Refusal };
  private attempt: Attempt = NO_ATTEMPT;
  private review!: Review;
  private hadFocus = false;

  constructor() {
    super();
    new Shortcuts(this, (event) => this.onKey(event));
  }

  private get text(): (typeof text)["en"] {
    return text[this.screen.language];
  }

  private get solved(): Solved {
    return this.screen.solved as Solved;
  }

  private get over(): boolean {
    return this.attempt.closed || this.review.ended;
  }

  private get example(): string {
    return `${opLabel("add", this.solved.n)} ×2 …`;
  }

  private get moment(): string {
    return problemText(this.solved) + JSON.stringify(this.attempt);
  }

  protected override willUpdate(): void {
    this.hadFocus = this.matches(":focus-within");
    const kept = attemptAt(this.screen.practice, this.solved);
    // Moves that come from damaged storage are no attempt.
    const review = orRefusal(() => this.judge(kept));
    this.attempt = isRefusal(review) ? NO_ATTEMPT : kept;
    this.review = isRefusal(review) ? this.judge(NO_ATTEMPT) : review;
  }

  private judge({ moves }: Attempt): Review {
    return this.screen.go.review({ ...problemOf(this.solved), moves });
  }

  /** Keeps the attempt that `make` returns, unless Go refuses it or what it is made from. */
  private offer(source: Source, make: () => Attempt): boolean {
    const error = orRefusal(() => {
      const attempt = make();
      const review = this.judge(attempt);
      this.screen.practise(withAttempt(this.screen.practice, this.solved, attempt));
      if (review.value === this.solved.y && (source === "paste" || attempt.moves.length > this.attempt.moves.length))
        this.announce(review);
    });
    this.refused = isRefusal(error) ? { at: this.moment, source, error } : undefined;
    return !this.refused;
  }

  private announce({ used }: Review): void {
    const { x, y, n, ops } = this.solved;
    const whole = converterFor([], [x, y, n]);
    this.screen.fire("minops-practice", { x: whole(x), y: whole(y), n: whole(n), ops: whole(ops), used: whole(used) });
  }

  private move(op: Op): void {
    if (this.over) return;
    const made = this.offer("move", () => {
      const times = op === "add" ? this.screen.go.readNumber({ field: "times", text: this.times }) : "1";
      return { moves: [...this.attempt.moves, { op, times }], closed: false };
    });
    if (made && op === "add") this.times = "1";
  }

  private undo(): void {
    // After "Finish and compare" it takes back the finish, which is no move.
    const { moves, closed } = this.attempt;
    const reopens = closed && !this.review.ended;
    this.offer("move", () => ({ moves: reopens ? moves : moves.slice(0, -1), closed: false }));
  }

  /** The button goes away with the last move, and the keys need the focus to stay inside. */
  protected override updated(): void {
    if (this.hadFocus && !this.matches(":focus-within")) this.querySelector<HTMLElement>(".moves button")?.focus();
  }

  private restart(): void {
    this.offer("move", () => NO_ATTEMPT);
  }

  private hint(): void {
    this.hinted = this.moment;
  }

  private finish(): void {
    if (!this.over) this.offer("move", () => ({ ...this.attempt, closed: true }));
  }

  private async paste(): Promise<void> {
    const { x, n } = this.solved;
    const read = (): Attempt => ({ moves: this.screen.go.readPath({ x, n, text: this.pasted }), closed: true });
    if (!this.offer("paste", read)) return;
    await this.updateComplete;
    requestAnimationFrame(() => this.querySelector(".verdict")?.scrollIntoView({ block: "nearest" }));
  }

  private onKey(event: KeyboardEvent): void {
    const actions: Record<string, () => void> = {
      Digit1: () => this.move("add"),
      Digit2: () => this.move("double"),
      Digit3: () => this.move("triple"),
      KeyU: () => this.undo(),
      Backspace: () => this.undo(),
      KeyR: () => this.restart(),
      KeyH: () => this.hint(),
    };
    // By position, so that the keys also work while the keyboard is set to Hangul.
    const action = actions[event.code.replace("Numpad", "Digit")];
    const typing = (event.target as Element).matches("input[name], textarea");
    if (!action || typing || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    action();
  }

  protected override render(): TemplateResult {
    const { over, text: t } = this;
    const { practice, isCompact, hides } = this.screen;
    const typeTimes = (event: Event): void => {
      this.times = typedText(event);
    };
    const typePath = (event: Event): void => {
      this.pasted = typedText(event);
    };
    const toggleJudging = (): void => this.screen.practise({ ...practice, judgeLater: !practice.judgeLater });
    // The verdict on an earlier path would seem to be about the one that was refused.
    const isStale = this.refused?.source === "paste" && this.refused.at === this.moment;
    const moves = OPS.map(
      (op, i) => html`<button class=${op} aria-keyshortcuts=${i + 1} aria-disabled=${over}
      @click=${() => this.move(op)}>${opLabel(op, this.solved.n)}</button>`,
    );
    const puzzles = hides("inputs") || hides("samples") ? nothing : puzzleChips(this.screen);
    const verdict = isStale
      ? html`<p class="note">${t.unread}</p>`
      : keyed(this.screen.language + this.moment + practice.judgeLater, over ? this.outcome() : this.progress());
    return html`<div class="stack">
      <div class="row moves" role="group" aria-label=${t.moves} translate="no">
        ${moves}
      </div>
      <div class="verdict" role="status">${verdict}</div>
      ${this.refusal("move")}
      ${isStale ? nothing : this.drawings()}
      <div class="row">
        ${this.attempt.moves.length > 0 || over ? html`<button @click=${this.undo}>${t.undo}</button>` : nothing}
        <button @click=${over ? this.restart : this.hint}>${over ? t.restart : t.hint}</button>
      </div>
      ${over ? puzzles : nothing}
      <details class="more" ?hidden=${isCompact}>
        <summary>${t.more}</summary>
        <div class="stack">
          <div class="row">
            ${over ? nothing : html`<button @click=${this.restart}>${t.restart}</button>`}
            <button aria-disabled=${over} @click=${this.finish}>${t.giveUp}</button>
          </div>
          <div class="row options">
            <label class="row">${t.repeat}<input name="times" autocomplete="off" .value=${live(this.times)}
              @input=${typeTimes} /></label>
            <label class="row"><input type="checkbox" .checked=${practice.judgeLater}
              @change=${toggleJudging} />${t.later}</label>
          </div>
          <p class="note keys">${t.keys}</p>
          ${over ? nothing : puzzles}
        </div>
      </details>
      <details class="own" ?hidden=${isCompact}>
        <summary>${t.paste}</summary>
        <div class="row paste">
          <input name="pasted" aria-label=${t.pasteLabel} placeholder=${this.example} autocomplete="off"
            .value=${live(this.pasted)}
            @input=${typePath}
            @keydown=${(event: KeyboardEvent) => event.key === "Enter" && !event.isComposing && this.paste()} />
          <button class="primary" @click=${this.paste}>${t.review}</button>
        </div>
        ${this.refusal("paste")}
      </details>
    </div>`;
  }

  private refusal(source: Source): unknown {
    const { refused } = this;
    return alert(
      refused?.source === source && refused.at === this.moment && describeRefusal(refused.error, this.screen.language),
    );
  }

  private progress(): TemplateResult {
    const t = this.text;
    const { y, n } = this.solved;
    const { value, used, extra, hint, steps } = this.review;
    const wantsHint = this.hinted === this.moment;
    const judged = (steps.length > 0 && !this.screen.practice.judgeLater) || (wantsHint && !hint);
    const judgement = extra === "0" ? t.onTrack : extra === "-1" ? t.dead : t.costs(extra);
    return html`<p><b>${t.position(value, y, used)}</b></p>
      ${judged ? html`<p class=${extra === "0" ? "good" : "bad"}>${judgement}</p>` : nothing}
      ${wantsHint && hint ? html`<p>${t.suggestion(moveText(hint, n, this.screen.language))}</p>` : nothing}`;
  }

  private outcome(): TemplateResult {
    const t = this.text;
    const { y, n } = this.solved;
    const { value, used, best, steps, firstLoss, atY } = this.review;
    const loss = steps[firstLoss];
    if (value === y && !loss) return html`<p class="good"><b>${t.perfect(used)}</b></p>`;
    const result = value === y ? t.longer(used, best) : atY === "-1" ? t.missed(best) : t.passed(atY, best);
    return html`<p><b>${result}</b></p>
      ${loss && loss.from !== y ? html`<p class="bad">${t.lost(loss.from, opLabel(loss.op, n))}</p>` : nothing}`;
  }

  private drawings(): TemplateResult {
    const { review, solved } = this;
    const { language, drawingWidth, practice } = this.screen;
    const draw = (steps: Step[], width: number, marked: number): TemplateResult => {
      const ahead = steps === review.steps && !review.ended ? [{ to: solved.y, label: "?", note: "" }] : [];
      const drawing = drawPath(solved, [...steps, ...ahead], language, width, { marked });
      return html`<div class="canvas">${figure(drawing, pathText(solved, steps, language))}</div>`;
    };
    if (!this.over) return draw(review.steps, drawingWidth, practice.judgeLater ? -1 : review.firstLoss);
    const width = pairWidth(drawingWidth);
    const yours = draw(review.steps, width, review.firstLoss);
    return html`<div class="pair">
      <figure class="stack"><figcaption>${this.text.yours}</figcaption>${yours}</figure>
      <figure class="stack"><figcaption>${this.text.nearest}</figcaption>${draw(review.nearest, width, -1)}</figure>
    </div>`;
  }
}
