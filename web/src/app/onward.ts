import { html, nothing, type TemplateResult } from "lit";
import { bilingual } from "../language/language.ts";
import { hides } from "../state/hidden.ts";
import { viewOf } from "../state/settings.ts";
import { icon } from "../ui/controls.ts";
import type { Screen } from "../ui/screen.ts";
import type { Page } from "./chrome.ts";

const text = bilingual(
  {
    check: "Why is my code wrong or slow?",
    learn: "Watch the usual searches",
    practice: "Try it yourself",
    share: "Share",
  },
  { check: "내 코드는 왜 틀릴까?", learn: "탐색 과정 보기", practice: "직접 풀어 보기", share: "공유" },
);

/** The app's ways onward from a result. An embed has none. */
export function onward(page: Page, screen: Screen | undefined, sharing: boolean, toggle: () => void): TemplateResult {
  const t = text[page.language];
  const links = [
    page.link({ view: "check" }, t.check),
    page.link({ view: "learn" }, t.learn),
    page.link({ view: "practice" }, t.practice),
  ];
  const isShared = !hides(page.settings, "share");
  const button = html`<button class="share-toggle" aria-expanded=${sharing} ?disabled=${!screen}
    @click=${toggle}>${icon("share")}${t.share}</button>`;
  return html`
    <div class="footer">
      <div class="onward">${viewOf(page.settings) === "solve" ? links : nothing}</div>
      ${isShared ? button : nothing}
    </div>
    ${sharing && isShared ? screen?.part("share") : nothing}`;
}
