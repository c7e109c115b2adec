// A widget's settings and its Practice attempts. `next` gives the state after a change to either.

import type { Practice } from "./practice.ts";
import { EXAMPLES, strategyOf } from "./searches.ts";
import {
  BELONGS_TO,
  type Editing,
  FIELDS,
  FLAGS,
  inputsOf,
  type Patch,
  problemOf,
  SETTING_NAMES,
  type SettingName,
  type Settings,
  viewOf,
} from "./settings.ts";

/** Frameworks set properties of any type, where attributes would be text. */
type Given = Partial<Record<SettingName, unknown>>;

export interface State {
  /** By the host page, as attributes or properties. */
  readonly given: Given;
  /** By the reader, with the controls or the address. It lies over what was given. */
  readonly chosen: Patch;
  /** By the host page, as a code block inside the element. It lies under what was given. */
  readonly block: Editing;
  readonly practice: Practice;
  /** The reader has chosen no input, so any that is on show began as a view's example. */
  readonly isExample: boolean;
}

export type Change =
  { given: Given } | { chosen: Patch } | { block: Editing } | { practice: Practice } | { isExample: boolean };

export const INITIAL: State = {
  given: {},
  chosen: {},
  block: {},
  practice: { judgeLater: false, attempts: {} },
  isExample: true,
};

export function next(state: State, change: Change): State {
  if ("given" in change) return give(state, change.given);
  if ("chosen" in change) return choose(state, change.chosen);
  return { ...state, ...change };
}

/** The host's word replaces the reader's. Its new input drops the reader's path and step, but not its own. */
function give(state: State, given: Given): State {
  const chosenWithout = (names: string[]): Patch =>
    Object.fromEntries(Object.entries(state.chosen).filter(([name]) => !names.includes(name)));
  const changed = { ...state, given: { ...state.given, ...given }, chosen: chosenWithout(Object.keys(given)) };
  return { ...changed, chosen: chosenWithout([...Object.keys(given), ...outdated(state, changed)]) };
}

/** The reader's new input starts at the first path and step, whoever had set them. */
function choose(state: State, patch: Patch): State {
  // Each view has its own example, but the input on show stays through any other choice. Check shows none.
  const shown = settingsOf(state);
  const isKept = [...FIELDS, "view", "strategy"].some((name) => name in patch) && viewOf(shown) !== "check";
  const typed = FIELDS.filter((name) => name in patch);
  const isExample = typed.length > 0 ? typed.every((name) => patch[name] === null) : state.isExample;
  // The answer to another view's example has just been on the screen, so it is no puzzle.
  const isSpoilt = isExample && patch.view === "practice";
  const kept = isSpoilt ? { x: null, y: null, n: null } : isKept ? problemOf(shown) : {};
  const changed = { ...state, isExample, chosen: { ...state.chosen, ...kept, ...patch } };
  const reset = Object.fromEntries(outdated(state, changed).map((name) => [name, null]));
  return { ...changed, chosen: { ...changed.chosen, ...reset, ...patch } };
}

function outdated(before: State, after: State): SettingName[] {
  const [old, now] = [settingsOf(before), settingsOf(after)];
  return BELONGS_TO.filter(([, owners]) => owners.some((name) => old[name] !== now[name])).map(([name]) => name);
}

/** As it was set, which is what the element's property returns. */
export function settingOf({ given, chosen }: State, name: SettingName): unknown {
  return name in chosen ? chosen[name] : given[name];
}

function textOf(state: State, name: SettingName): string | null {
  const text = settingOf(state, name)?.toString() ?? null;
  // A reader empties a field on the way to another number. A host's empty value is none.
  if (!FLAGS.includes(name)) return text || (name in state.chosen ? text : null);
  const word = text?.trim().toLowerCase() ?? "0";
  return ["", "1", "true", name].includes(word) ? "1" : ["0", "false"].includes(word) ? null : text;
}

export function settingsOf(state: State): Settings {
  const set: Patch = Object.fromEntries(SETTING_NAMES.map((name) => [name, textOf(state, name)]));
  // In a widget that names an input and no view, a <pre> only stands in for the drawing.
  if (set.code === null && "code" in state.block && (set.view || FIELDS.every((name) => set[name] === null))) {
    set.code = state.block.code;
    set["code-language"] ??= state.block["code-language"] ?? null;
  }
  const rows = {
    solve: [10, 40, 5],
    check: [10, 40, 5],
    practice: [2, 47, 3],
    learn: EXAMPLES[strategyOf(set.strategy) ?? "bfs"],
  };
  const example = inputsOf(rows[viewOf(set)]);
  return { ...set, x: set.x ?? example.x, y: set.y ?? example.y, n: set.n ?? example.n } as Settings;
}
