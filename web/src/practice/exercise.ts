import type { TemplateResult } from "lit";
import {
  type Attempt,
  alert,
  anew,
  attemptAt,
  chip,
  converterFor,
  type Digits,
  describeRefusal,
  element,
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
  problemOf,
  problemText,
  type Refusal,
  type Review,
  replacing,
  resumed,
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
import { drawings, outcome, progress, readUpTo } from "./verdict.ts";

type Source = "move" | "paste" | "earlier";

/** y must be reachable. */
export function renderExercise(screen: Screen): TemplateResult {
  return html`<minops-exercise .screen=${screen}></minops-exercise>`;
}

@element("minops-exercise")
export class Exercise extends View {
  /** "Additions at once", for the puzzle on which it was typed, or the moment for which it was hinted. */
  @state() private run = { times: "1", at: "" };
  @state() private pasted = "";
  /** A hint and a refusal last only while the input and the attempt stay the same. */
  @state() private hinted?: string;
  @state() private refused?: { at: string; source: Source; error: Refusal };
  /** The start of the pasted path that was last refused. */
  private readSoFar: Step[] = [];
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

  private get times(): string {
    return [problemText(this.solved), this.moment].includes(this.run.at) ? this.run.times : "1";
  }

  private set times(times: string) {
    this.run = { times, at: problemText(this.solved) };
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
      const isNew = source === "paste" || (source === "move" && attempt.moves.length > this.attempt.moves.length);
      if (isNew && review.value === this.solved.y) this.announce(review);
    });
    this.refused = isRefusal(error) ? { at: this.moment, source, error } : undefined;
    if (this.refused?.error.field === "times") this.unfoldTimes();
    void this.reveal(this.refused && source === "paste" ? ".own" : ".play");
    return !this.refused;
  }

  private unfoldTimes(): void {
    this.querySelector(".more")?.setAttribute("open", "");
  }

  /** A key, or a button below a long path, changes what may have scrolled away. */
  private async reveal(selector: string): Promise<void> {
    await this.updateComplete;
    requestAnimationFrame(() => this.querySelector(selector)?.scrollIntoView({ block: "nearest" }));
  }

  private announce({ used }: Review): void {
    const { x, y, n, ops } = this.solved;
    const whole = converterFor([], [x, y, n]);
    this.screen.fire("minops-practice", { x: whole(x), y: whole(y), n: whole(n), ops: whole(ops), used: whole(used) });
  }

  private move(op: Op): void {
    if (this.over) return;
    const made = this.offer("move", () => {
      const moves = [...this.attempt.moves, { op, times: this.timesOf(op) }];
      return { ...this.attempt, moves, closed: false, pasted: undefined };
    });
    if (made && op === "add") this.times = "1";
  }

  /** Throws a refusal. */
  private timesOf(op: Op): Digits {
    return op === "add" ? this.screen.go.readNumber({ field: "times", text: this.times }) : "1";
  }

  private undo(): void {
    // After "Finish and compare" it takes back the finish, which is no move.
    const { moves, closed, pasted } = this.attempt;
    const left = closed && !this.review.ended ? moves : moves.slice(0, -1);
    this.offer("move", () => ({ ...this.attempt, moves: left, closed: false, pasted: pasted && "undone" }));
  }

  /** The button goes away with the last move, and the keys need the focus to stay inside. */
  protected override updated(): void {
    if (this.hadFocus && !this.matches(":focus-within")) this.querySelector<HTMLElement>(".moves button")?.focus();
  }

  private restart(): void {
    this.offer("move", () => replacing(this.attempt, NO_ATTEMPT));
  }

  private resume(): void {
    this.offer("earlier", () => resumed(this.attempt));
  }

  private startPuzzle(): void {
    this.pasted = "";
    void this.reveal(".play");
  }

  private hint(): void {
    if (this.over) return;
    const { op, times } = this.review.hint ?? {};
    this.hinted = this.moment;
    if (op === "add" && times) this.run = { times, at: this.moment };
    if (this.times !== "1") this.unfoldTimes();
    void this.reveal(".play");
  }

  private finish(): void {
    if (!this.over) this.offer("move", () => ({ ...this.attempt, closed: true }));
  }

  private paste(): void {
    const { x, n } = this.solved;
    const read = (upToFault: boolean): Attempt => ({
      moves: this.screen.go.readPath({ x, n, text: this.pasted, upToFault }),
      closed: true,
      pasted: true,
    });
    if (this.offer("paste", () => replacing(this.attempt, read(false)))) return;
    const start = orRefusal(() => this.judge(read(true)));
    this.readSoFar = isRefusal(start) ? [] : start.steps;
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
    if (!action || (event.target as Element).matches("input[name], textarea")) return;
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
    const { moves, earlier } = this.attempt;
    const hasPuzzles = !hides("inputs") && !hides("samples");
    const reviewed = { screen: this.screen, solved: this.solved, attempt: this.attempt, review: this.review, over };
    const verdict = isStale
      ? html`<p class="note">${t.unread}</p>`
      : keyed(
          this.screen.language + this.moment + practice.judgeLater,
          over ? outcome(reviewed) : progress(reviewed, this.hinted === this.moment, this.times),
        );
    const takeBack = html`<button @click=${this.undo}>${t.undo}</button>
      <button @click=${this.restart}>${t.restart}</button>`;
    return html`<div class="stack">
      <div class="stack play">
        <div class="row moves" role="group" aria-label=${t.moves} translate="no">
          ${OPS.map((op, i) => this.moveButton(op, i + 1))}
        </div>
        <div class="row">
          <button aria-disabled=${over} @click=${this.hint}>${t.hint}</button>
          ${moves.length > 0 || over ? takeBack : nothing}
        </div>
        <div class="verdict" role="status">${verdict}</div>
        ${this.refusal("move")}${this.refusal("earlier")}
        ${earlier ? html`<div class="row">${chip(t.resume, () => this.resume())}</div>` : nothing}
      </div>
      ${isStale ? nothing : drawings(reviewed)}
      ${hasPuzzles ? puzzleChips(this.screen, () => this.startPuzzle()) : nothing}
      <details class="own" ?hidden=${isCompact}>
        <summary>${t.paste}</summary>
        <div class="row paste">
          <input name="pasted" aria-label=${t.pasteLabel} placeholder=${this.example} autocomplete="off"
            .value=${live(this.pasted)}
            @input=${typePath}
            @keydown=${(event: KeyboardEvent) => event.key === "Enter" && !event.isComposing && this.paste()} />
          <button class="primary" @click=${this.paste}>${t.review}</button>
        </div>
        ${this.refusal("paste")}${isStale ? readUpTo(reviewed, this.readSoFar) : nothing}
      </details>
      <details class="more" ?hidden=${isCompact}>
        <summary>${t.more}</summary>
        <div class="row options">
          <label class="row">${t.repeat}<input name="times" autocomplete="off" .value=${live(this.times)}
            @input=${typeTimes} /></label>
          <label class="row"><input type="checkbox" .checked=${practice.judgeLater}
            @change=${toggleJudging} />${t.later}</label>
          <button aria-disabled=${over} @click=${this.finish}>${t.giveUp}</button>
          <p class="note keys">${t.keys}</p>
        </div>
      </details>
    </div>`;
  }

  /** It shows a run of additions, whose field may be folded away. */
  private moveButton(op: Op, key: number): TemplateResult {
    const times = orRefusal(() => this.timesOf(op));
    const label = moveText({ op, times: isRefusal(times) ? "1" : times }, this.solved.n, this.screen.language);
    return html`<button class=${op} aria-keyshortcuts=${key} aria-disabled=${this.over}
      @click=${() => this.move(op)}>${anew(label)}</button>`;
  }

  private refusal(source: Source): unknown {
    const { refused } = this;
    if (refused?.source !== source || refused.at !== this.moment) return nothing;
    const field = refused.error.field === "times" ? `${this.text.repeat}: ` : "";
    return alert(field + describeRefusal(refused.error, this.screen.language));
  }
}
