import type { Input, Solution } from "../minops.js";

/** Each property mirrors the attribute of its name, and also follows what the reader changes. */
export interface MinOpsElement extends HTMLElement {
  x?: Input | null;
  y?: Input | null;
  n?: Input | null;
  view?: string | null;
  path?: Input | null;
  map?: Input | null;
  strategy?: string | null;
  step?: Input | null;
  costs?: string | null;
  theme?: string | null;
  versus?: string | null;
  compact?: Input | null;
  /** What Solve or Learn has on show; "gif" is the run, or the path step by step. Rejects where there is no picture. */
  picture(format: "svg" | "png" | "gif"): Promise<Blob>;
}

declare global {
  interface HTMLElementTagNameMap {
    "min-ops": MinOpsElement;
  }
  interface HTMLElementEventMap {
    "minops-solve": CustomEvent<Solution>;
  }
}
