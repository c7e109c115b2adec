// The guide's own script. It uses the widgets only as any author can: by their attributes and events.

// For the types of the events.
import { type Preferences, storedPreferences, storePreferences } from "../ui/preferences.ts";

const root = document.documentElement;
const all = <T extends HTMLElement>(selector: string): T[] => [...document.querySelectorAll<T>(selector)];
const languages = all<HTMLInputElement>("#languages input");

function followPreferences(): void {
  const { theme = "auto", codeLanguage } = storedPreferences();
  const chosen = languages.some(({ value }) => value === codeLanguage) ? (codeLanguage as string) : "JavaScript";
  root.dataset.theme = theme;
  for (const input of languages) input.checked = input.value === chosen;
  for (const solution of all("[data-language]")) solution.hidden = solution.dataset.language !== chosen;
  for (const editor of all("min-ops[view=check]")) editor.setAttribute("code-language", chosen);
}

/** A guess plays its picture once, and the picture's end unfolds the answer. */
function playOnGuess(question: HTMLElement): void {
  const picture = question.querySelector("min-ops") as HTMLElement;
  const answer = question.querySelector("details") as HTMLDetailsElement;
  const end = (): void => {
    picture.removeAttribute("autoplay");
    answer.open = true;
  };
  question.addEventListener("change", () => answer.open || picture.setAttribute("autoplay", ""));
  question.addEventListener("minops-practice", end);
  question.addEventListener("minops-step", ({ detail: { step, last } }) => {
    if (step === Number(picture.getAttribute("steps")?.split("-")[1] ?? last)) end();
  });
  answer.addEventListener("toggle", () => question.classList.toggle("answered", answer.open));
}

function onPress(control: HTMLElement, choice: () => Preferences): void {
  control.addEventListener("click", () => {
    storePreferences(choice());
    followPreferences();
  });
}

for (const input of languages) onPress(input, () => ({ codeLanguage: input.value }));
onPress(all("#theme")[0], () => ({ theme: getComputedStyle(root).colorScheme === "dark" ? "light" : "dark" }));
for (const control of all("#theme, #languages")) control.hidden = false;
for (const question of all(".predict")) playOnGuess(question);
for (const type of ["storage", "pageshow"]) addEventListener(type, followPreferences);
followPreferences();
// After the first picture, so that nothing competes with it. With no service worker, the page needs the network.
addEventListener("minops-solve", () => navigator.serviceWorker?.register("minops-sw.js").catch(() => {}), {
  once: true,
});
