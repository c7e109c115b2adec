import type { Input, Solution, Whole } from "../minops.js";
import type { CheckResult } from "../minops-check.js";

/** The `detail` of each event. They all bubble out of the shadow root. */
export interface MinOpsEvents {
  /** Solve or Learn has a new result. */
  "minops-solve": Solution;
  /** A check has ended, with its explanation. An undecided one is a `pass` that is not `complete`. */
  "minops-check": CheckResult;
  /** Learn shows another step, from 0 to `last`. */
  "minops-step": { step: number; last: number };
  /** The reader has reached y in `used` operations, where `ops` is the fewest. */
  "minops-practice": { x: Whole; y: Whole; n: Whole; ops: Whole; used: Whole };
}

type Events = { [Name in keyof MinOpsEvents]: CustomEvent<MinOpsEvents[Name]> };

/** Each property mirrors the attribute of its name, and also follows what the reader changes. */
export interface MinOpsElement extends HTMLElement {
  x?: Input | null;
  y?: Input | null;
  n?: Input | null;
  view?: string | null;
  path?: Input | null;
  map?: Input | null;
  /** 1 unfolds the working behind an answer of -1, and "all" lists every product in it. */
  working?: Input | null;
  strategy?: string | null;
  step?: Input | null;
  costs?: string | null;
  theme?: string | null;
  versus?: string | null;
  compact?: Input | null;
  /** A comma list of inputs, strategies, pseudocode, table, samples, fix and share. */
  hide?: string | null;
  /** The text that Check opens with. The reader's edits do not change it. */
  code?: string | null;
  /** The attribute `code-language`: javascript, python, cpp or java. */
  codeLanguage?: string | null;
  /** A name under which the reader's code is stored. */
  draft?: string | null;
  /** What Solve or Learn has on show; "gif" is the run, or the path step by step. Rejects where there is no picture. */
  picture(format: "svg" | "png" | "gif"): Promise<Blob>;
}

declare global {
  interface HTMLElementTagNameMap {
    "min-ops": MinOpsElement;
  }
  interface HTMLElementEventMap extends Events {}
  interface DocumentEventMap extends Events {}
  interface WindowEventMap extends Events {}
}
