import { render } from "lit";
import { keepHistoryEntry, readAddress, writeAddress } from "../app/address.ts";
import { embedFooter, footer, header, pageTitle } from "../app/chrome.ts";
import { MinOpsElement } from "../element/element.ts";
import { browserLanguage, languageOf } from "../language/language.ts";
import { engine } from "../parts/resource.ts";

customElements.define("min-ops", MinOpsElement);

const find = (selector: string): HTMLElement => document.querySelector(selector) as HTMLElement;
const element = find("min-ops") as MinOpsElement;
const root = document.documentElement;
const embedded = new URLSearchParams(location.search).get("embed") === "1";
let ready = false;

/** The element follows the page's language and colours, so these are set first. */
function dressPage(): void {
  const { lang, theme } = element.settings;
  const language = languageOf(lang) ?? browserLanguage();
  // A frame cannot see the blog around it, and most blogs are light.
  const scheme = theme === "light" || theme === "dark" ? theme : embedded && theme !== "auto" ? "light" : "auto";
  if (root.lang !== language) root.lang = language;
  if (root.dataset.theme !== scheme) root.dataset.theme = scheme;
}

function onFirstAnswer(): void {
  Object.assign(window, { minOps: engine.value?.minOps });
  if (IS_OFFLINE_FILE || !location.protocol.startsWith("http")) return;
  document.head.append(
    Object.assign(document.createElement("link"), { rel: "manifest", href: "manifest.webmanifest" }),
  );
  // Where service workers are unavailable, the page simply needs the network.
  (async () => navigator.serviceWorker.register("minops-sw.js"))().catch(() => {});
}

function rendered(): void {
  dressPage();
  document.title = pageTitle(element);
  render(embedded ? embedFooter(element) : footer(element), find("footer"));
  if (embedded) return;
  render(header(element), find("header"));
  writeAddress(element.settings);
  if (engine.value && !ready) {
    ready = true;
    onFirstAnswer();
  }
}

element.shell = {
  embedded,
  rendered,
  navigate(patch) {
    keepHistoryEntry();
    element.change(patch);
    scrollTo(0, 0);
  },
};
root.classList.toggle("embedded", embedded);
element.change(readAddress());
dressPage();
addEventListener("popstate", () => element.change(readAddress()));
// With the focus outside the element, as it is after loading, the view's keys still work.
addEventListener("keydown", (event) => {
  if (event.target !== element && (event.key !== " " || event.target === document.body)) element.onKey(event);
});
