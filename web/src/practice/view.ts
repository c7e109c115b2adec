import type { TemplateResult } from "lit";
import type { Host, View } from "../element/host.ts";
import type { Op, Review, Solved, Step } from "../engine/methods.ts";
import {
  alert,
  chip,
  describeRefusal,
  drawPath,
  figure,
  html,
  type Inputs,
  inputsOf,
  isRefusal,
  live,
  moveText,
  nothing,
  opLabel,
  orRefusal,
  pairWidth,
  pathText,
  problemText,
  type Refusal,
  typedText,
} from "../kit.ts";
import { Attempt } from "./attempt.ts";
import { text } from "./text.ts";

export { default as styles } from "./practice.css?text";

const OPS: Op[] = ["add", "double", "triple"];

class PracticeView implements View {
  private current?: { key: string; attempt: Attempt };
  private hintFor?: Review;
  private judgeLater = false;
  private keys: Record<string, () => void> = {};
  private times = "1";
  private pasted = "";
  private refused?: { where: "move" | "paste"; error: Refusal };

  constructor(private readonly host: Host) {}

  private get text(): (typeof text)["en"] {
    return text[this.host.language];
  }

  example(): Inputs {
    return inputsOf([2, 47, 3]);
  }

  onKey(event: KeyboardEvent): void {
    // By position, so that the keys also work while the keyboard is set to Hangul.
    const action = this.keys[event.code.replace("Numpad", "Digit")];
    if (
      !action ||
      event.ctrlKey ||
      event.metaKey ||
      event.altKey ||
      (event.target as Element).matches("input[name], textarea")
    )
      return;
    event.preventDefault();
    action();
  }

  render(): TemplateResult {
    this.keys = {};
    const { solved } = this.host;
    const t = this.text;
    const newPuzzle = (level: number): void =>
      this.host.change(this.host.go.puzzle({ level, seed: Math.floor(Math.random() * 2 ** 32) }));
    return html`<div class="practice stack">
      ${solved && !solved.reason ? this.exercise(solved) : html`<p class="waiting" role="status">${solved ? t.unreachable : t.incomplete}</p>`}
      <div class="row" role="group" aria-label=${t.puzzle}>
        <span class="note">${t.puzzle}</span>${t.levels.map((name, i) => chip(name, () => newPuzzle(i + 1)))}
      </div>
    </div>`;
  }

  private exercise(solved: Solved): TemplateResult {
    const key = problemText(solved);
    if (this.current?.key !== key) {
      this.current = { key, attempt: new Attempt(this.host.go, solved) };
      this.refused = undefined;
    }
    const tried = this.current.attempt;
    const t = this.text;
    const act = (change: () => unknown, where: "move" | "paste" = "move"): void => {
      const error = change();
      this.refused = isRefusal(error) ? { where, error } : undefined;
      this.host.requestUpdate();
    };
    const move = (op: Op): void => act(() => this.move(tried, op));
    const undo = (): void => act(() => tried.undo());
    const restart = (): void => act(() => tried.restart());
    const hint = (): void => act(() => Object.assign(this, { hintFor: tried.review }));
    this.keys = {
      Digit1: () => move("add"),
      Digit2: () => move("double"),
      Digit3: () => move("triple"),
      KeyU: undo,
      Backspace: undo,
      KeyR: restart,
      KeyH: hint,
    };
    const submit = (event: Event): void => {
      event.preventDefault();
      act(() => tried.paste(this.pasted), "paste");
    };
    const problem = (where: string): unknown =>
      alert(this.refused?.where === where && describeRefusal(this.refused.error, this.host.language));
    return html`<div class="stack">
      <div class="row moves" role="group" aria-label=${t.moves}>
        ${OPS.map((op, i) => html`<button class=${op} aria-keyshortcuts=${i + 1} aria-disabled=${tried.over} @click=${() => move(op)}>${opLabel(op, solved.n)}</button>`)}
      </div>
      <div class="row">
        <button @click=${undo}>${t.undo}</button>
        <button @click=${restart}>${t.restart}</button>
        <button aria-disabled=${tried.over} @click=${hint}>${t.hint}</button>
        <button aria-disabled=${tried.over} @click=${() => act(() => Object.assign(tried, { closed: true }))}>${t.giveUp}</button>
      </div>
      <div class="verdict" role="status">${tried.over ? this.outcome(tried.review, solved) : this.progress(tried.review, solved)}</div>
      ${problem("move")}
      ${this.drawings(tried, solved)}
      <div class="row options">
        <label class="row">${t.repeat}
          <input name="times" autocomplete="off" .value=${live(this.times)} @input=${(event: Event) => Object.assign(this, { times: typedText(event) })} />
        </label>
        <label class="row">
          <input type="checkbox" .checked=${this.judgeLater} @change=${() => act(() => Object.assign(this, { judgeLater: !this.judgeLater }))} />${t.later}
        </label>
      </div>
      <p class="note keys">${t.keys}</p>
      <details>
        <summary>${t.paste}</summary>
        <div class="row paste">
          <input name="pasted" aria-label=${t.pasteLabel} placeholder="10 → 15 → 30  /  +5 x2" autocomplete="off" .value=${live(this.pasted)}
            @input=${(event: Event) => Object.assign(this, { pasted: typedText(event) })}
            @keydown=${(event: KeyboardEvent) => event.key === "Enter" && !event.isComposing && submit(event)} />
          <button class="primary" @click=${submit}>${t.review}</button>
        </div>
        ${problem("paste")}
      </details>
    </div>`;
  }

  private move(tried: Attempt, op: Op): Refusal | undefined {
    if (op !== "add") return tried.add({ op, times: "1" });
    const times = orRefusal(() => this.host.go.readNumber({ field: "times", text: this.times }));
    const refused = isRefusal(times) ? times : tried.add({ op, times });
    if (!refused) this.times = "1";
    return refused;
  }

  private progress(review: Review, { y, n }: Solved): TemplateResult {
    const t = this.text;
    const { extra, hint, steps } = review;
    const wantsHint = this.hintFor === review;
    const judged = (steps.length > 0 && !this.judgeLater) || (wantsHint && !hint);
    const judgement = extra === "0" ? t.onTrack : extra === "-1" ? t.dead : t.costs(extra);
    return html`<p><b>${t.position(review.value, y, review.used)}</b></p>
      ${judged ? html`<p class=${extra === "0" ? "good" : "bad"}>${judgement}</p>` : nothing}
      ${wantsHint && hint ? html`<p>${t.suggestion(moveText(hint, n, this.host.language))}</p>` : nothing}`;
  }

  private outcome({ value, used, best, steps, firstLoss }: Review, { y, n }: Solved): TemplateResult {
    const t = this.text;
    const loss = steps[firstLoss];
    if (value === y && !loss) return html`<p class="good"><b>${t.perfect(used)}</b></p>`;
    return html`<p><b>${value === y ? t.longer(used, best) : t.missed(best)}</b></p>
      ${loss ? html`<p class="bad">${t.lost(loss.from, opLabel(loss.op, n))}</p>` : nothing}`;
  }

  private drawings({ review, over }: Attempt, solved: Solved): TemplateResult {
    const { language, drawingWidth } = this.host;
    const draw = (steps: Step[], width: number, marked: number): TemplateResult =>
      html`<div class="canvas">${figure(drawPath(solved, steps, language, width, marked), pathText(solved, steps, language))}</div>`;
    if (!over) return draw(review.steps, drawingWidth, this.judgeLater ? -1 : review.firstLoss);
    const width = pairWidth(drawingWidth);
    return html`<div class="pair">
      <figure class="stack"><figcaption>${this.text.yours}</figcaption>${draw(review.steps, width, review.firstLoss)}</figure>
      <figure class="stack"><figcaption>${this.text.nearest}</figcaption>${draw(review.nearest, width, -1)}</figure>
    </div>`;
  }
}

export const createView = (host: Host): View => new PracticeView(host);
