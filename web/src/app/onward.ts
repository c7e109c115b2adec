import { html, nothing, type TemplateResult } from "lit";
import { bilingual } from "../language/language.ts";
import { hides } from "../state/hidden.ts";
import { viewOf } from "../state/settings.ts";
import { icon } from "../ui/controls.ts";
import { guideBeside } from "../ui/guide.ts";
import type { Screen } from "../ui/screen.ts";
import type { Page } from "./chrome.ts";

const text = bilingual(
  { guide: "How do I solve it? A ten-minute guide", share: "Share" },
  { guide: "어떻게 풀어요? 10분 가이드", share: "공유" },
);

/** The app's ways onward from a result. An embed has none. */
export function onward(page: Page, screen: Screen | undefined, sharing: boolean, toggle: () => void): TemplateResult {
  const t = text[page.language];
  const guide = viewOf(page.settings) === "solve" && guideBeside(location.href, page.language);
  const isShared = !hides(page.settings, "share");
  const button = html`<button class="share-toggle" aria-expanded=${sharing} ?disabled=${!screen}
    @click=${toggle}>${icon("share")}${t.share}</button>`;
  return html`
    <div class="footer">
      ${guide ? html`<a class="onward" href=${guide}>${t.guide}&nbsp;→</a>` : nothing}
      ${isShared ? button : nothing}
    </div>
    ${sharing && isShared ? screen?.part("share") : nothing}`;
}
