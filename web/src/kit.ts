// Everything that the parts loaded on demand share with the element. They import
// it as "#kit", which their scripts are handed, so that they carry no second copy.

export { Task, TaskStatus } from "@lit/task";
export { html, nothing, render, svg } from "lit";
export { property, state } from "lit/decorators.js";
export { keyed } from "lit/directives/keyed.js";
export { live } from "lit/directives/live.js";
export { repeat } from "lit/directives/repeat.js";
export * from "./draw/anew.ts";
export * from "./draw/figure.ts";
export * from "./draw/palette.ts";
export * from "./draw/path.ts";
export * from "./draw/rails.ts";
export * from "./draw/result.ts";
export * from "./draw/shapes.ts";
export * from "./engine/errors.ts";
export type * from "./engine/methods.ts";
export { converterFor } from "./engine/results.ts";
export * from "./language/language.ts";
export * from "./language/refusals.ts";
export * from "./language/wording.ts";
export { showsMap } from "./state/answer.ts";
export * from "./state/hidden.ts";
export * from "./state/practice.ts";
export * from "./state/searches.ts";
export * from "./state/settings.ts";
export * from "./ui/connection.ts";
export * from "./ui/controls.ts";
export * from "./ui/copy-box.ts";
export * from "./ui/guide.ts";
export * from "./ui/preferences.ts";
export type * from "./ui/screen.ts";
export * from "./ui/size.ts";
export * from "./ui/store.ts";
export * from "./ui/view.ts";
