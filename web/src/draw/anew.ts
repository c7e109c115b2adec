import { keyed } from "lit/directives/keyed.js";

/**
 * For an element's whole text. A page translator replaces text nodes, and Lit would go on writing
 * to the old one, so changed text gets a new node.
 */
export const anew = (text: string): unknown => keyed(text, text);
