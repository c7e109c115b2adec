import type { TemplateResult } from "lit";
import type { Draw } from "../draw/figure.ts";
import type { Theme } from "../draw/palette.ts";
import type { Go, Solved } from "../engine/methods.ts";
import type { Language } from "../language/language.ts";
import type { parts } from "../parts/resource.ts";
import type { Inputs, Patch, Settings, ViewName } from "./settings.ts";

/** What a view may ask of the element. Views exist only once the engine runs. */
export interface Host {
  readonly go: Go;
  readonly language: Language;
  readonly viewName: ViewName;
  readonly scheme: Theme;
  /** The room for a drawing, in pixels. */
  readonly drawingWidth: number;
  /** False in an embed, which shows one view and stores nothing. */
  readonly isApp: boolean;
  readonly renderRoot: HTMLElement | DocumentFragment;
  /** The settings that reproduce the screen. */
  readonly settings: Settings & Inputs;
  /** Undefined while the input is not valid. */
  readonly solved: Solved | undefined;
  change(patch: Patch): void;
  /** A link to another view: in place in the app, in a new tab from an embed. */
  link(patch: Patch, text: string): unknown;
  /** Renders a part, loading it first if need be. */
  show(name: keyof typeof parts): unknown;
  /** What that part would export as a picture, once it has loaded. */
  pictureOf(name: keyof typeof parts | "solve"): Draw | undefined;
  requestUpdate(): void;
}

export interface View {
  render(): TemplateResult;
  /** The input to open on when none is given. */
  example?(settings: Settings): Inputs;
  /** What Share exports. */
  picture?(): Draw | undefined;
  updated?(): void;
  onKey?(event: KeyboardEvent): void;
  /** Ends timers and work. `render` may follow, when the view is shown again. */
  stop?(): void;
}
