import { html, nothing, type TemplateResult } from "lit";
import { state } from "lit/decorators.js";
import { keyed } from "lit/directives/keyed.js";
import { live } from "lit/directives/live.js";
import { anew } from "../draw/anew.ts";
import { figure } from "../draw/figure.ts";
import { resultFigure } from "../draw/result.ts";
import { isRefusal, orRefusal } from "../engine/errors.ts";
import type { Digits, Solved } from "../engine/methods.ts";
import { bilingual, grouped } from "../language/language.ts";
import { resultText } from "../language/wording.ts";
import { showsMap } from "../state/answer.ts";
import { alert, chip, iconButton, typedText } from "../ui/controls.ts";
import type { Screen } from "../ui/screen.ts";
import { Size } from "../ui/size.ts";
import { element, View } from "../ui/view.ts";
import { foldedPath } from "./fold.ts";

const text = bilingual(
  {
    before: "",
    after: (ops: Digits): string => (ops === "1" ? "operation" : "operations"),
    impossible: "cannot be done",
    incomplete: "The answer appears once x, y and n are all valid.",
    unjudged: "The judge would not ask this: its limits are x ≤ y ≤ 1,000,000 and n < y.",
    paths: "Shortest paths",
    of: (count: number) => `of ${grouped(count)} shortest paths`,
    pathWord: "",
    number: "Path number",
    previous: "Previous path",
    next: "Next path",
    random: "Random path",
    map: "Map of all",
    unfold: "Show every step",
    noSuchPath: (count: number) => `There is no such path: choose one from 1 to ${grouped(count)}.`,
    badSetting: (last: number) =>
      `There is no such path, so this is the first. In a link or an attribute, path counts from 0: ` +
      `here it can be ${last ? `0 to ${last}` : "only 0"}.`,
  },
  {
    before: "최소",
    after: () => "번",
    impossible: "만들 수 없어요",
    incomplete: "x, y, n을 모두 올바르게 입력하면 답이 나와요.",
    unjudged: "제한사항(x ≤ y ≤ 1,000,000, n < y)을 벗어나서 채점에는 나오지 않는 입력이에요.",
    paths: "최단 경로",
    of: (count) => `/ ${grouped(count)}`,
    pathWord: "최단 경로",
    number: "경로 번호",
    previous: "이전 경로",
    next: "다음 경로",
    random: "무작위 경로",
    map: "한눈에 보기",
    unfold: "모든 단계 보기",
    noSuchPath: (count) => `없는 경로 번호예요. 1부터 ${grouped(count)}까지 중에서 골라 주세요.`,
    badSetting: (last) =>
      `없는 경로 번호라서 첫 번째 경로를 열었어요. 링크와 속성의 path는 0부터 세기 때문에 ${last ? `0부터 ${last}까지` : "0만"} 쓸 수 있어요.`,
  },
);

export function renderSolve(screen: Screen): TemplateResult {
  return html`<minops-solve-view .screen=${screen}></minops-solve-view>`;
}

@element("minops-solve-view")
export class SolveView extends View {
  @state() private unfolded = false;
  private readonly canvas = new Size(this, ".fitted");
  /** What stands in the path number field, while it differs from the path on show. */
  @state() private typed?: { text: string; refused: boolean; solved: Solved };

  private get text(): (typeof text)["en"] {
    return text[this.screen.language];
  }

  protected override willUpdate(): void {
    if (this.typed?.solved !== this.screen.solved) this.typed = undefined;
  }

  protected override render(): TemplateResult {
    const { settings, solved, pathRefused, isFramed, isCompact, language, drawingWidth } = this.screen;
    const t = this.text;
    const mapped = showsMap(settings, solved);
    const fitted = isFramed && !mapped && !solved?.reason && !this.unfolded;
    const folded =
      fitted && solved && this.canvas.height
        ? foldedPath(solved, language, drawingWidth, this.canvas.height)
        : undefined;
    const drawing =
      solved && folded
        ? figure(folded, resultText(solved, language))
        : mapped
          ? this.screen.part("map")
          : this.drawing(fitted ? this.canvas.height : Infinity);
    const unfold = (): void => {
      this.unfolded = true;
    };
    const badPath =
      solved &&
      (this.typed?.refused ? t.noSuchPath(solved.pathCount) : pathRefused && t.badSetting(solved.pathCount - 1));
    return html`
      <div class="headline">
        <p class="answer" part="answer" role="status"
          data-ops=${solved?.ops ?? nothing}>${keyed(`${language} ${solved?.ops}`, this.answerLine(solved))}</p>
        ${solved && solved.pathCount > 1 && !isCompact ? this.pathControls(solved) : nothing}
      </div>
      ${alert(badPath)}
      <div class="canvas ${fitted ? "fitted" : ""}" part="path">
        ${drawing}${folded ? html`<button class="unfold" @click=${unfold}>${t.unfold}</button>` : nothing}
      </div>
      ${solved?.judged === false && !isCompact ? html`<p class="note">${t.unjudged}</p>` : nothing}`;
  }

  private drawing(height: number): TemplateResult {
    const { solved, language, drawingWidth, settings, change } = this.screen;
    if (!solved) return html`<p class="note">${this.text.incomplete}</p>`;
    return resultFigure(solved, language, drawingWidth, height, {
      shown: settings.working,
      show: (working) => change({ working }),
    });
  }

  private answerLine(solved: Solved | undefined): TemplateResult {
    const t = this.text;
    if (!solved) return html`<strong class="absent" aria-hidden="true">…</strong>`;
    if (solved.reason) return html`<strong class="negative" translate="no">-1</strong> ${t.impossible}`;
    return html`${t.before} <strong translate="no"
      class=${solved.ops.length > 9 ? "long" : ""}>${grouped(solved.ops)}</strong> ${t.after(solved.ops)}`;
  }

  private pathControls(solved: Solved): TemplateResult {
    const { path, pathCount } = solved;
    const t = this.text;
    const go = (number: number): void => this.screen.change({ path: String((number + pathCount) % pathCount) });
    const type = (event: Event): void => {
      this.typed = { text: typedText(event), refused: false, solved };
    };
    const commit = (event: Event): void => {
      const parsed = orRefusal(() => this.screen.go.readNumber({ field: "path", text: typedText(event) }));
      const refused = isRefusal(parsed) || Number(parsed) > pathCount;
      this.typed = { text: typedText(event), refused, solved };
      if (!refused) go(Number(parsed) - 1);
    };
    const mapOpen = showsMap(this.screen.settings, solved);
    const toggleMap = (): void => this.screen.change({ map: mapOpen ? null : "1" });
    return html`<div class="row paths" role="group" aria-label=${t.paths}>
      <label>
        <span>${anew(t.pathWord)}</span>
        <input name="path" aria-label=${t.number} inputmode="numeric" autocomplete="off"
          size=${String(pathCount).length}
          .value=${live(this.typed?.text ?? String(path + 1))} @input=${type} @change=${commit} />
        <span>${anew(t.of(pathCount))}</span>
      </label>
      <span class="row">
        ${iconButton("previous", t.previous, () => go(path - 1))}
        ${iconButton("next", t.next, () => go(path + 1))}
        ${iconButton("random", t.random, () => go(path + 1 + Math.floor(Math.random() * (pathCount - 1))))}
        ${chip(t.map, toggleMap, mapOpen)}
      </span>
    </div>`;
  }
}
