// What the settings `hide` and `compact` leave out.

import { isCompact, type Patch } from "./settings.ts";

export const HIDEABLE = ["inputs", "strategies", "pseudocode", "table", "samples", "fix", "share"] as const;
export type Hideable = (typeof HIDEABLE)[number];

export const LEFT_OUT_BY_COMPACT: readonly Hideable[] = ["inputs", "strategies", "pseudocode", "table", "samples"];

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
  namesIn(settings).includes(part) || (isCompact(settings) && LEFT_OUT_BY_COMPACT.includes(part));
