// What an author chooses for a snippet, and a learner for a link.

import type { TemplateResult } from "lit";
import { type Hideable, hiddenIn, html, LEFT_OUT_BY_COMPACT, live, nothing, type Patch, type Screen } from "#kit";
import { text } from "./text.ts";

/** Of UTF-8. Escaped, that is 49,152 characters at most, which Chromium, Firefox and WebKit all open. */
const MOST_CODE_KB = 16;

export type Target = "link" | "iframe" | "element";

export interface Options {
  /** These two follow the screen until they are chosen. */
  compact?: boolean;
  hidden?: Hideable[];
  withCode: boolean;
  keepsWork: boolean;
}

/** The parts that each view has in an embed. */
const PARTS = {
  solve: ["inputs"],
  learn: ["inputs", "strategies", "pseudocode", "table", "samples"],
  check: ["samples", "inputs", "fix"],
  practice: ["inputs"],
} as const;

const partsOf = ({ view }: Screen, target: Target): Hideable[] => [
  ...PARTS[view],
  ...(target === "iframe" ? (["share"] as const) : []),
];

function codeState({ view, editing: { code } }: Screen): "none" | "fits" | "too-long" {
  if (view !== "check" || !code?.trim()) return "none";
  return new Blob([code]).size > MOST_CODE_KB * 1024 ? "too-long" : "fits";
}

const holdsCode = (screen: Screen, { withCode }: Options): boolean => withCode && codeState(screen) === "fits";

/** A link opens the screen as it is. `draft` is the name for an exercise. */
export function settingsFor(screen: Screen, target: Target, options: Options, draft: string): Patch {
  const code = holdsCode(screen, options) ? screen.editing : {};
  if (target === "link")
    return { compact: screen.settings.compact, hide: hiddenIn(screen.settings).join() || null, ...code };
  const { compact = screen.isCompact, hidden = hiddenIn(screen.settings), keepsWork } = options;
  return {
    compact: compact ? "1" : null,
    hide: hidden.join() || null,
    draft: screen.view === "check" && keepsWork ? draft : null,
    ...code,
  };
}

/** What goes with it, and what stays behind. */
export function contentsText(screen: Screen, target: Target, options: Options): string {
  const t = text[screen.language];
  if (holdsCode(screen, options)) return (target === "link" ? t.linkHoldsCode : t.snippetHoldsCode)(MOST_CODE_KB);
  if (codeState(screen) === "too-long") return t.codeTooLong(MOST_CODE_KB);
  if (screen.view === "check" || screen.view === "practice") return t.staysBehind[screen.view];
  return target === "link" ? t.sameScreen : "";
}

export function renderOptions(
  screen: Screen,
  target: Target,
  options: Options,
  choose: (options: Partial<Options>) => void,
): TemplateResult {
  const t = text[screen.language];
  const { view } = screen;
  const { compact = screen.isCompact, hidden = hiddenIn(screen.settings), withCode, keepsWork } = options;
  const box = (label: string, checked: boolean, toggled: Partial<Options>, disabled = false): TemplateResult =>
    html`<label class="tick"><input type="checkbox" .checked=${live(checked)} ?disabled=${disabled}
      @change=${() => choose(toggled)} />${label}</label>`;
  const code = codeState(screen) === "fits" ? box(t.withCode, withCode, { withCode: !withCode }) : nothing;
  if (target === "link") return html`${code}`;
  const names: Record<string, string> = { ...t.parts, ...(view === "check" && t.partsOfCheck) };
  const parts = partsOf(screen, target).map((part) => {
    const isOut = compact && LEFT_OUT_BY_COMPACT.includes(part);
    const toggled = hidden.includes(part) ? hidden.filter((other) => other !== part) : [...hidden, part];
    return box(names[part], isOut || hidden.includes(part), { hidden: toggled }, isOut);
  });
  return html`
    <div class="ticks">
      ${code}${view === "check" ? box(t.keepsWork, keepsWork, { keepsWork: !keepsWork }) : nothing}
      ${box(t.compact[view], compact, { compact: !compact })}
    </div>
    <div class="ticks" role="group" aria-label=${t.leaveOut}><span class="note">${t.leaveOut}</span>${parts}</div>`;
}
