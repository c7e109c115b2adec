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
}

declare global {
  interface HTMLElementTagNameMap {
    "min-ops": MinOpsElement;
  }
  interface HTMLElementEventMap {
    "minops-solve": CustomEvent<Solution>;
  }
}
