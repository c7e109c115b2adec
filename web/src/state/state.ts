// A widget's settings and its Practice attempts. `next` gives the state after a change to either.

import type { Practice } from "./practice.ts";
import { EXAMPLES, strategyOf } from "./searches.ts";
import {
  BELONGS_TO,
  FIELDS,
  type Inputs,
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
  /** The example that the reader brought from another view, in place of this view's own. */
  readonly example?: Inputs;
  readonly practice: Practice;
}

export type Change = { given: Given } | { chosen: Patch } | { practice: Practice };

export const INITIAL: State = { given: {}, chosen: {}, practice: { judgeLater: false, attempts: {} } };

export function next(state: State, change: Change): State {
  if ("given" in change) return give(state, change.given);
  if ("chosen" in change) return choose(state, change.chosen);
  return { ...state, practice: change.practice };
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
  // Once one input is edited, the other two are no longer an example that changes with the search.
  const kept = FIELDS.some((field) => field in patch) ? problemOf(settingsOf(state)) : {};
  const changed = { ...state, chosen: { ...state.chosen, ...kept, ...patch }, example: exampleAfter(state, patch) };
  const reset = Object.fromEntries(outdated(state, changed).map((name) => [name, null]));
  return { ...changed, chosen: { ...changed.chosen, ...reset, ...patch } };
}

/** The input on show goes along to another view. Check shows none, and another search has its own example. */
function exampleAfter(state: State, patch: Patch): Inputs | undefined {
  const shown = settingsOf(state);
  if ("strategy" in patch) return undefined;
  return patch.view && viewOf(shown) !== "check" ? problemOf(shown) : state.example;
}

function outdated(before: State, after: State): SettingName[] {
  const [old, now] = [settingsOf(before), settingsOf(after)];
  return BELONGS_TO.filter(([, owners]) => owners.some((name) => old[name] !== now[name])).map(([name]) => name);
}

/** As it was set, which is what the element's property returns. */
export function settingOf({ given, chosen }: State, name: SettingName): unknown {
  return name in chosen ? chosen[name] : given[name];
}

export function settingsOf(state: State): Settings {
  const set: Patch = Object.fromEntries(
    SETTING_NAMES.map((name) => [name, settingOf(state, name)?.toString() ?? null]),
  );
  const rows = {
    solve: [10, 40, 5],
    check: [10, 40, 5],
    practice: [2, 47, 3],
    learn: EXAMPLES[strategyOf(set.strategy) ?? "bfs"],
  };
  const example = state.example ?? inputsOf(rows[viewOf(set)]);
  return { ...set, x: set.x ?? example.x, y: set.y ?? example.y, n: set.n ?? example.n } as Settings;
}
