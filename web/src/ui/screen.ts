import type { MinOpsEvents } from "../../types/esm/element.js";
import type { Draw } from "../draw/figure.ts";
import type { Theme } from "../draw/palette.ts";
import type { Go } from "../engine/methods.ts";
import type { Language } from "../language/language.ts";
import type { Answer } from "../state/answer.ts";
import type { Hideable } from "../state/hidden.ts";
import type { Practice } from "../state/practice.ts";
import type { Editing, Patch, Settings, ViewName } from "../state/settings.ts";

export type PartName = "map" | "share" | "offline" | "practice" | "learn" | "check";
export type KeyListener = (event: KeyboardEvent) => void;

/** One moment of a widget, and what a view may ask of it. There is none until the engine runs. */
export interface Screen extends Readonly<Answer> {
  readonly go: Go;
  readonly settings: Settings;
  readonly practice: Practice;
  readonly view: ViewName;
  readonly language: Language;
  readonly scheme: Theme;
  /** The room for a drawing, in pixels. */
  readonly drawingWidth: number;
  /** False in an embed, which shows one view and stores nothing but a named draft. */
  readonly isApp: boolean;
  /** Inside someone's iframe, whose height is all there is. */
  readonly isFramed: boolean;
  readonly isCompact: boolean;
  /** The folder of the runtimes, or "" where none is known. */
  readonly runtimesUrl: string;
  readonly keyListeners: Set<KeyListener>;
  /** What Check's editor holds, once it has opened. `isStarter` says that this is the `code` of the settings. */
  readonly editing: Editing & { isStarter?: boolean };
  /** The offline file as it was before any script changed it, and without runtimes. Elsewhere it is "". */
  readonly ownSource: string;
  hides(part: Hideable): boolean;
  change(patch: Patch): void;
  /** A change that replaces what the reader typed or saw, so that the app's Back button undoes it. */
  visit(patch: Patch): void;
  practise(practice: Practice): void;
  /** Check tells of each change, for Share and for links. */
  noteEditing(editing: Screen["editing"]): void;
  /** Tells the host page. */
  fire<Name extends keyof MinOpsEvents>(name: Name, detail: MinOpsEvents[Name]): void;
  /** That of the full page with these settings and the code in the editor, or "" where none is known. */
  address(patch: Patch): string;
  /** A link to another view: in place in the app, in a new tab from an embed. */
  link(patch: Patch, text: string): unknown;
  /** That part, or a note on why it is not there yet. */
  part(name: PartName): unknown;
  /** The drawing of the result: its path, its reason or its map. */
  picture(): Draw | undefined;
  /** What the view shows in place of that drawing, if anything. It waits for the parts that the screen needs. */
  exhibit(signal: AbortSignal): Promise<Exhibit | undefined>;
}

/** A drawing with the words that make it stand alone. */
export interface Still {
  title: string;
  subtitle: string;
  alt: string;
  draw: Draw;
}

export interface Exhibit {
  /** For its file. */
  name: string;
  still: Still;
  /** What Learn's drawings need, one above the other, at that width. */
  sceneHeight?(width: number): number;
  /** `note` says so when the frames are a sample. */
  film: { name: string; count: number; note?: string; at(index: number, signal: AbortSignal): Promise<Still> };
}

export type PictureFormat = "svg" | "png" | "gif";

/** What a script that loads on demand exports. */
export interface Part {
  styles: string;
  render(screen: Screen): unknown;
  picture?(screen: Screen): Draw | undefined;
  exhibit?(screen: Screen, signal: AbortSignal): Promise<Exhibit>;
  /** Share's alone. */
  fileOf?(screen: Screen, format: PictureFormat): Promise<Blob>;
}
