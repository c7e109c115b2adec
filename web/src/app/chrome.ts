// The page around the element.

import { html, nothing, render, type TemplateResult } from "lit";
import type { Frame } from "../element/element.ts";
import { bilingual, browserLanguage, languageOf } from "../language/language.ts";
import { hides } from "../state/hidden.ts";
import { addressWith, inFull, type Patch, type Settings, VIEWS, viewOf } from "../state/settings.ts";
import { download } from "../ui/controls.ts";
import { PROBLEM_URL } from "../ui/guide.ts";
import { type Preferences, storePreferences } from "../ui/preferences.ts";
import type { Screen } from "../ui/screen.ts";
import { isKept } from "./install.ts";
import { scrollOn } from "./scroll-sign.ts";

/** Unlike a screen, it is there before the engine. */
export type Page = Frame & Pick<Screen, "change" | "visit" | "link"> & { goOffline(): void };

const text = bilingual(
  {
    tabs: { solve: "Solve", learn: "Learn", check: "Check", practice: "Practice" },
    title: "From x to y",
    lead: "How few uses of +n, ×2 and ×3 does it take?",
    original: "Programmers 154538",
    views: "Views",
    otherLanguage: "한국어",
    theme: { light: "Switch to dark theme", dark: "Switch to light theme" },
    offline: "Download for offline use",
    kept: "✓ This page now opens offline",
    notices: "Licences",
    privacy: "No server, no account, no tracking.",
    more: "More below ↓",
    fullPage: "Open in minops ↗",
  },
  {
    tabs: { solve: "정답 보기", learn: "탐색 보기", check: "코드 검사", practice: "직접 풀기" },
    title: "숫자 변환하기",
    lead: "+n, ×2, ×3을 최소 몇 번 써야 x가 y가 될까요?",
    original: "프로그래머스 154538",
    views: "화면",
    otherLanguage: "English",
    theme: { light: "어두운 화면으로 바꾸기", dark: "밝은 화면으로 바꾸기" },
    offline: "오프라인용 파일 받기",
    kept: "✓ 이제 오프라인에서도 열려요",
    notices: "라이선스",
    privacy: "가입도 추적도 없이 브라우저에서 돌아가요.",
    more: "아래에 더 있어요 ↓",
    fullPage: "minops에서 열기 ↗",
  },
);

/** Writes only what differs, since the element renders again whenever an attribute of the page is set. */
export function dressPage(settings: Settings, embedded: boolean): void {
  const { lang, theme } = settings;
  const root = document.documentElement;
  const language = languageOf(lang) ?? browserLanguage();
  // A frame cannot see the blog around it, and most blogs are light.
  const scheme = theme === "light" || theme === "dark" ? theme : embedded && theme !== "auto" ? "light" : "auto";
  if (root.lang !== language) root.lang = language;
  if (root.dataset.theme !== scheme) root.dataset.theme = scheme;
}

export function renderChrome(page: Page): void {
  setTitle(page);
  render(header(page), document.querySelector("header") as HTMLElement);
  render(footer(page), document.querySelector("footer") as HTMLElement);
}

export function renderFrameChrome(frame: Frame, edited: Patch): void {
  const t = text[frame.language];
  setTitle(frame);
  const whole = addressWith(location.href, { ...inFull(frame.settings), ...edited });
  const link = hides(frame.settings, "share")
    ? nothing
    : html`<a href=${whole} target="_blank" rel="noopener">${t.fullPage}</a>`;
  render(
    html`<button class="more" @click=${scrollOn}>${t.more}</button>${link}`,
    document.querySelector("footer") as HTMLElement,
  );
}

function setTitle({ language, settings }: Frame): void {
  const { tabs, title } = text[language];
  document.title = `${title} · ${tabs[viewOf(settings)]} · minops`;
}

function header(page: Page): TemplateResult {
  const { language, scheme } = page;
  const viewName = viewOf(page.settings);
  const t = text[language];
  const otherLanguage = language === "ko" ? "en" : "ko";
  const prefer = (choice: Preferences): void => {
    storePreferences(choice);
    page.change(choice);
  };
  const tabs = VIEWS.map(
    (view) => html`<li aria-current=${view === viewName ? "page" : nothing}>${page.link({ view }, t.tabs[view])}</li>`,
  );
  return html`
    <div class="bar">
      <span class="brand">min<b>ops</b></span>
      <nav aria-label=${t.views}><ul>${tabs}</ul></nav>
      <button id="language" lang=${otherLanguage}
        @click=${() => prefer({ lang: otherLanguage })}>${t.otherLanguage}</button>
      <button id="theme" aria-label=${t.theme[scheme]} title=${t.theme[scheme]}
        @click=${() => prefer({ theme: scheme === "dark" ? "light" : "dark" })}>
        <svg viewBox="0 0 20 20" aria-hidden="true"><circle cx="10" cy="10" r="7.5" /><path
          d="M10 2.5a7.5 7.5 0 0 1 0 15z" /></svg>
      </button>
    </div>
    <h1>${t.title}</h1>
    <p>${t.lead} <a class="original" href=${PROBLEM_URL} target="_blank"
      rel="noopener noreferrer">${t.original}</a></p>`;
}

function footer({ language, goOffline }: Page): TemplateResult {
  const t = text[language];
  // From disk a page cannot read its neighbours, and needs no other file to work offline.
  const offline =
    IS_OFFLINE_FILE || location.protocol !== "file:"
      ? html`<button aria-haspopup="dialog" @click=${goOffline}>${t.offline}</button>`
      : html`<a href="minops-offline.html" download>${t.offline}</a>`;
  const save = (): void => download("NOTICES.txt", new Blob([document.getElementById("notices")?.textContent ?? ""]));
  const notices = IS_OFFLINE_FILE
    ? html`<button @click=${save}>${t.notices}</button>`
    : html`<a href="NOTICES.txt">${t.notices}</a>`;
  return html`<span>${t.privacy}</span>${isKept() ? html`<span>${t.kept}</span>` : nothing}${offline}${notices}`;
}
