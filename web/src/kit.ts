// Everything that the parts loaded on demand share with the element. They import
// it from here alone, so that their scripts carry no second copy.

export { html, nothing, render, svg } from "lit";
export { live } from "lit/directives/live.js";
export * from "./draw/figure.ts";
export * from "./draw/palette.ts";
export * from "./draw/path.ts";
export * from "./draw/result.ts";
export * from "./draw/shapes.ts";
export * from "./element/controls.ts";
export * from "./element/settings.ts";
export * from "./engine/errors.ts";
export * from "./language/language.ts";
export * from "./language/refusals.ts";
export * from "./language/wording.ts";
