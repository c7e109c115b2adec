import type { Input, Solution, Whole } from "../minops.js";
import type { CheckResult } from "../minops-check.js";

/** The `detail` of each event. They all bubble out of the shadow root. */
export interface MinOpsEvents {
  /** Solve or Learn has a new result. */
  "minops-solve": Solution;
  /** A check has ended, with its explanation. */
  "minops-check": CheckResult;
  /** Learn shows another step, from 0 to `last`. */
  "minops-step": { step: number; last: number };
  /** The reader has reached y in `used` operations, where `ops` is the fewest. */
  "minops-practice": { x: Whole; y: Whole; n: Whole; ops: Whole; used: Whole };
}

type Events = { [Name in keyof MinOpsEvents]: CustomEvent<MinOpsEvents[Name]> };

/** On when it is "", 1 or true, and off when it is 0, false or null. */
type Flag = Input | boolean | null;

/** Each mirrors the attribute of its name, and also follows what the reader changes. An empty one is unset. */
interface Properties {
  x?: Input | null;
  y?: Input | null;
  n?: Input | null;
  view?: string | null;
  path?: Input | null;
  map?: Flag;
  /** 1 unfolds the working behind an answer of -1, and "all" lists every product in it. */
  working?: Input | null;
  strategy?: string | null;
  step?: Input | null;
  /** As "4-12": the first and the last step that Learn shows. */
  steps?: string | null;
  autoplay?: Flag;
  costs?: string | null;
  theme?: string | null;
  versus?: string | null;
  compact?: Flag;
  /** A comma list of inputs, strategies, pseudocode, table, samples, fix, share, seen, player and language. */
  hide?: string | null;
  /** The text that Check opens with. The reader's edits do not change it. */
  code?: string | null;
  /** The attribute `code-language`: javascript, python, cpp or java. */
  codeLanguage?: string | null;
  /** A name under which the reader's code is stored. */
  draft?: string | null;
  /** The address of the runtimes' folder. */
  runtimes?: string | URL | null;
}

export interface MinOpsElement extends HTMLElement, Properties {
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

type Listeners = { [Name in keyof Events as `on${Name}`]?: (event: Events[Name]) => void };

/** It names no type of React's, so it also compiles where React is not installed. */
declare module "react" {
  namespace JSX {
    interface IntrinsicElements {
      "min-ops": (this extends { div: infer Usual } ? Omit<Usual, "ref"> : unknown) &
        Properties &
        Listeners & {
          "code-language"?: string | null;
          ref?: { current: MinOpsElement | null } | ((element: MinOpsElement | null) => void);
        };
    }
  }
}
