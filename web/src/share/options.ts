// What an author chooses for a snippet, and a learner for a link.

import type { TemplateResult } from "lit";
import {
  fitsLink,
  type Hideable,
  hiddenIn,
  hides,
  html,
  MOST_CODE_KB,
  nothing,
  type Patch,
  type Screen,
  tick,
} from "#kit";
import { text } from "./text.ts";

export type Target = "link" | "iframe" | "element";

export interface Options {
  /** These follow the screen until they are chosen. */
  compact?: boolean;
  hidden?: Hideable[];
  autoplay?: boolean;
  withCode: boolean;
  keepsWork: boolean;
}

/** The parts that each view has in an embed. */
const PARTS = {
  solve: ["inputs"],
  learn: ["inputs", "strategies", "pseudocode", "table", "samples", "seen", "player"],
  check: ["samples", "inputs", "fix", "language"],
  practice: ["inputs"],
} as const;

const partsOf = ({ view }: Screen, target: Target): Hideable[] => [
  ...PARTS[view],
  ...(target === "iframe" || view === "check" ? (["share"] as const) : []),
];

function codeState({ view, editing: { code } }: Screen): "none" | "fits" | "too-long" {
  if (view !== "check" || !code?.trim()) return "none";
  return fitsLink(code) ? "fits" : "too-long";
}

const holdsCode = (screen: Screen, { withCode }: Options): boolean => withCode && codeState(screen) === "fits";

const filledIn = ({ isCompact, settings }: Screen, options: Options): Required<Options> => {
  const { compact = isCompact, hidden = hiddenIn(settings), autoplay = settings.autoplay === "1" } = options;
  return { ...options, compact, hidden, autoplay };
};

/** A link opens the screen as it is. `draft` is the name for an exercise. */
export function settingsFor(screen: Screen, target: Target, options: Options, draft: string): Patch {
  const code = holdsCode(screen, options) ? screen.editing : {};
  if (target === "link")
    return { compact: screen.settings.compact, hide: hiddenIn(screen.settings).join() || null, ...code };
  const { compact, hidden, autoplay, keepsWork } = filledIn(screen, options);
  return {
    compact: compact ? "1" : null,
    hide: hidden.join() || null,
    autoplay: screen.view === "learn" && autoplay ? "1" : null,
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
  const { compact, hidden, autoplay, withCode, keepsWork } = filledIn(screen, options);
  const box = (label: string, checked: boolean, toggled: Partial<Options>, disabled = false): TemplateResult =>
    tick(label, checked, () => choose(toggled), disabled);
  const code = codeState(screen) === "fits" ? box(t.withCode, withCode, { withCode: !withCode }) : nothing;
  if (target === "link") return html`${code}`;
  const names: Record<string, string> = { ...t.parts, ...(view === "check" && t.partsOfCheck) };
  const parts = partsOf(screen, target).map((part) => {
    const isOut = compact && hides({ compact: "1" }, part);
    const toggled = hidden.includes(part) ? hidden.filter((other) => other !== part) : [...hidden, part];
    return box(names[part], isOut || hidden.includes(part), { hidden: toggled }, isOut);
  });
  return html`
    <div class="ticks">
      ${code}${view === "check" ? box(t.keepsWork, keepsWork, { keepsWork: !keepsWork }) : nothing}
      ${box(t.compact[view], compact, { compact: !compact })}
      ${view === "learn" ? box(t.autoplay, autoplay, { autoplay: !autoplay }) : nothing}
    </div>
    ${target === "iframe" && view === "check" && keepsWork ? html`<p class="note">${t.framedDraft}</p>` : nothing}
    <div class="ticks" role="group" aria-label=${t.leaveOut}><span class="note">${t.leaveOut}</span>${parts}</div>`;
}
