// Help with writing a solution: what an empty editor offers, the skeleton's hints, and the report on unfinished code.

import { bilingual, chip, html, type Language, nothing, onFirstClick, type Screen } from "#kit";
import { guideLink, withCode } from "./report/parts.ts";
import type { Gap } from "./skeleton.ts";

const text = bilingual(
  {
    offer: "Nothing to paste? Start from",
    starter: "The judge’s starter",
    skeleton: "A skeleton with hints",
    guide: "Read the guide",
    hints: "Hints",
    hint: (number: number) => `Hint ${number}`,
    lead: "Write one line under each numbered comment.",
    questions: [
      "`value` has just left the queue, and took `count` operations. When are you done, and what do you return?",
      "No operation makes a number smaller. When can the new value, `after`, never become y? `continue` skips it.",
      "A value that is in `visited` was queued before, with a count no higher. How do you skip `after` if it is there?",
      "Put in a pair, as was done for x at the top. If `value` took `count` operations, how many did `after` take?",
    ],
    reveal: "Show the line",
    unwritten: "Nothing is written yet",
    begin: "Begin with a queue that holds x, and take values out of it until y comes.",
    empty: (number: number) => `Gap ${number} is still empty. Write its line, and check again.`,
  },
  {
    offer: "처음부터 써 볼까요?",
    starter: "프로그래머스 기본 코드",
    skeleton: "힌트가 있는 뼈대 코드",
    guide: "풀이 가이드 읽기",
    hints: "힌트",
    hint: (number) => `힌트 ${number}`,
    lead: "번호가 붙은 주석 아래에 한 줄씩 써 보세요.",
    questions: [
      "방금 꺼낸 `value`는 연산 `count`번으로 만든 수예요. 어떤 수일 때 끝내고, 무엇을 반환하면 될까요?",
      "어떤 연산을 해도 수는 작아지지 않아요. 새 수 `after`가 어떠면 y가 될 수 없을까요? 건너뛸 때는 `continue`를 써요.",
      "`visited`에 있는 수는 같거나 더 적은 횟수로 이미 큐에 넣었어요. `after`가 거기 있으면 어떻게 할까요?",
      "맨 위에서 x를 넣은 것처럼 수와 횟수를 짝지어 넣어요. `value`까지 `count`번이면 `after`까지는 몇 번일까요?",
    ],
    reveal: "정답 줄 보기",
    unwritten: "아직 풀이를 쓰지 않았어요",
    begin: "큐에 x를 넣고, y가 나올 때까지 하나씩 꺼내는 것부터 시작해 보세요.",
    empty: (number) => `${number}번 빈칸이 아직 비어 있어요. 한 줄 채우고 다시 검사해 보세요.`,
  },
);

/** The hint on show. */
export interface Hint {
  index: number;
  isRevealed?: boolean;
}

/** Undefined where the author has left the skeleton out, or it is open already. */
type OpenSkeleton = (() => void) | undefined;

const skeletonButton = (language: Language, open: OpenSkeleton, kind = ""): unknown =>
  open ? html`<button class=${kind} @click=${onFirstClick(open)}>${text[language].skeleton}</button>` : nothing;

export function renderOffer(language: Language, start: () => void, open: OpenSkeleton): unknown {
  const t = text[language];
  return html`<div class="row offer">
    <span class="note">${t.offer}</span>
    ${skeletonButton(language, open)}<button @click=${onFirstClick(start)}>${t.starter}</button>
  </div>`;
}

/** A question first, and its line only at a second click. */
export function renderHints(
  language: Language,
  gaps: Gap[],
  hint: Hint | undefined,
  show: (hint: Hint) => void,
): unknown {
  const t = text[language];
  const chips = gaps.map(({ index }) => chip(t.hint(index + 1), () => show({ index }), index === hint?.index));
  const answer = ({ index, isRevealed }: Hint): unknown =>
    html`<p>${withCode(t.questions[index])}</p><div class="row">
      <button aria-disabled=${!!isRevealed} @click=${() => show({ index, isRevealed: true })}>${t.reveal}</button>
      ${isRevealed ? html`<code class="revealed" translate="no">${gaps[index].code}</code>` : nothing}
    </div>`;
  return html`<div class="callout stack hints">
    <div class="row" role="group" aria-label=${t.hints}>${chips}</div>
    <div class="stack" aria-live="polite">${hint ? answer(hint) : html`<p>${t.lead}</p>`}</div>
  </div>`;
}

/** For a learner who is stuck. `part` is the id of a heading in the guide. */
export function renderWaysOn(screen: Screen, open: OpenSkeleton, kind?: string, part = ""): unknown {
  const { language } = screen;
  return html`<div class="row ways-on">
    ${skeletonButton(language, open, kind)}${guideLink(screen, text[language].guide, part)}
  </div>`;
}

export function renderUnwritten(screen: Screen, verdict: string, open: OpenSkeleton): unknown {
  const t = text[screen.language];
  return html`<section class="report stack" data-verdict=${verdict}>
    <h2>${t.unwritten}</h2>${screen.hides("fix") ? nothing : html`<p>${t.begin}</p>`}
    ${renderWaysOn(screen, open, "primary")}
  </section>`;
}

export const renderEmptyGap = (language: Language, { index }: Gap): unknown =>
  html`<p class="callout">${text[language].empty(index + 1)}</p>`;
