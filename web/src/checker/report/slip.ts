/** What a blog, a chat or a keyboard has done to the text. */
const BLEMISHES = ["quoting", "entity", "lookalike", "invisible", "escape", "prose", "credit"] as const;
export type Blemish = (typeof BLEMISHES)[number];

/** A fault that has nothing to do with the problem, and that one plain sentence can name. */
export interface Slip {
  kind:
    | Blemish
    | ("unclosed" | "unopened" | "unended" | "too-deep" | "too-long")
    | ("missing" | "expected" | "needs-indent" | "stray-indent" | "uneven-indent" | "tabs" | "unknown-name")
    | ("header" | "headless" | "outside" | "nested" | "signature" | "no-return")
    | ("printed" | "printed-too" | "allocation");
  line?: number;
  /** The sign, name or text that it is about. */
  subject?: string;
  /** What should stand there. */
  wanted?: string;
}

export const isBlemish = (slip?: Slip): boolean => BLEMISHES.includes(slip?.kind as Blemish);
