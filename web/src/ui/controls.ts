import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { anew } from "../draw/anew.ts";

const ICONS = {
  previous: "M15 5l-7 7 7 7",
  next: "M9 5l7 7-7 7",
  first: "M6 5v14M18 5l-7 7 7 7",
  last: "M18 5v14M6 5l7 7-7 7",
  previousLevel: "M6 12l6-6 6 6M6 18l6-6 6 6",
  nextLevel: "M6 6l6 6 6-6M6 12l6 6 6-6",
  play: "M8 5v14l11-7z",
  pause: "M9 5v14M15 5v14",
  random: "M3 7h4l10 10h4M3 17h4L17 7h4M18 4l3 3-3 3M18 14l3 3-3 3",
  expand: "M4 9V4h5M20 9V4h-5M4 15v5h5M20 15v5h-5",
  close: "M6 6l12 12M18 6L6 18",
  share: "M12 15V3M8 7l4-4 4 4M5 12v8h14v-8",
};

export function icon(name: keyof typeof ICONS): TemplateResult {
  return html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${ICONS[name]} /></svg>`;
}

export function iconButton(name: keyof typeof ICONS, label: string, press: () => void): TemplateResult {
  return html`<button class="square ${name}" aria-label=${label} title=${label} @click=${press}>${icon(name)}</button>`;
}

/** `pressed` makes it one of a set of choices. */
export function chip(label: unknown, press: (event: Event) => void, pressed?: boolean): TemplateResult {
  return html`<button class="chip" aria-pressed=${pressed ?? nothing} @click=${press}>${label}</button>`;
}

export function tick(label: string, checked: boolean, toggle: () => void, disabled = false): TemplateResult {
  return html`<label class="tick"><input type="checkbox" .checked=${live(checked)} ?disabled=${disabled}
    @change=${toggle} />${label}</label>`;
}

/** For a button that turns into its opposite, or moves another under the pointer: a double click counts once. */
export const onFirstClick =
  (act: () => void) =>
  (event: MouseEvent): void => {
    if (event.detail > 1) event.preventDefault();
    else act();
  };

/** The browser has its own use for it, as for Alt+Left or Shift+Space. With a letter or a digit, Shift only types. */
export const isBrowserShortcut = ({ ctrlKey, metaKey, altKey, shiftKey, key }: KeyboardEvent): boolean =>
  ctrlKey || metaKey || altKey || (shiftKey && key.trim().length !== 1);

export function alert(message: string | false | null | undefined): unknown {
  return message ? html`<p class="error" role="alert">${anew(message)}</p>` : nothing;
}

export function typedText(event: Event): string {
  return (event.target as HTMLInputElement).value;
}

export function download(name: string, content: Blob): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(content);
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
