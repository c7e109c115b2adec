// What the settings `hide` and `compact` leave out.

import { isCompact, type Patch } from "./settings.ts";

const LEFT_OUT_BY_COMPACT = ["inputs", "strategies", "pseudocode", "table", "samples"] as const;
export const HIDEABLE = [...LEFT_OUT_BY_COMPACT, "fix", "share", "seen", "player", "language"] as const;
export type Hideable = (typeof HIDEABLE)[number];

const namesIn = ({ hide }: Patch): string[] =>
  hide
    ?.normalize("NFKC")
    .toLowerCase()
    .match(/[^\s,;、\p{Cf}]+/gu) ?? [];

/** Those that `hide` itself names. */
export const hiddenIn = (settings: Patch): Hideable[] => HIDEABLE.filter((part) => namesIn(settings).includes(part));

export const unknownPartIn = (settings: Patch): string | undefined =>
  namesIn(settings).find((name) => !HIDEABLE.includes(name as Hideable));

export const hides = (settings: Patch, part: Hideable): boolean =>
  namesIn(settings).includes(part) || (isCompact(settings) && LEFT_OUT_BY_COMPACT.some((one) => one === part));
