import { html, nothing, type TemplateResult } from "lit";
import { bilingual } from "../language/language.ts";
import { icon } from "./controls.ts";
import type { Host } from "./host.ts";

const text = bilingual(
  { learn: "Why does my code time out?", check: "Why is my code wrong?", practice: "Try it yourself", share: "Share" },
  { learn: "내 코드는 왜 시간 초과일까?", check: "내 코드는 왜 틀렸을까?", practice: "직접 풀어 보기", share: "공유" },
);

/** The app's ways onward from a result. An embed has none. */
export class Footer {
  private sharing = false;

  constructor(private readonly host: Host) {}

  render(ready: boolean): TemplateResult {
    const { host } = this;
    const t = text[host.language];
    const { x, y, n } = host.settings;
    const toggle = (): void => {
      this.sharing = !this.sharing;
      host.requestUpdate();
    };
    const onward = [
      host.link({ view: "learn" }, t.learn),
      host.link({ view: "check" }, t.check),
      host.link({ view: "practice", x, y, n }, t.practice),
    ];
    return html`
      <div class="footer">
        <div class="onward">${host.viewName === "solve" ? onward : nothing}</div>
        <button class="share-toggle" aria-expanded=${this.sharing} ?disabled=${!ready} @click=${toggle}>${icon("share")}${t.share}</button>
      </div>
      ${this.sharing ? host.show("share") : nothing}`;
  }
}
