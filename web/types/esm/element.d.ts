import type { Solution } from "../minops.js";

declare global {
  interface HTMLElementEventMap {
    "minops-solve": CustomEvent<Solution>;
  }
}
