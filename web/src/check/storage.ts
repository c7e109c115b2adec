// What Check keeps in localStorage. In an embed, each key ends in a colon and the name of its draft.

import { APP_STORE, type Screen, Store } from "#kit";

/** {open, edits: {name: text}, language?, samples?} */
export const DRAFT = "minops.draft.v1";
/** {name: text}: versions that another tab replaced. Apart, so that writing them cannot undo that tab's typing. */
export const KEPT = "minops.kept.v1";
/** {name: [{before, after}]}: the fixes that were applied to each text, the latest last. */
export const UNDO = "minops.undo.v1";
/** {name: {output, text, language}}: written by earlier releases, and moved to KEPT. */
export const OUTPUTS = "minops.outputs.v1";
/** In the app alone: {language} while a learner's code runs, and {warming} while a heavy runtime starts early. */
export const RUNNING = "minops.running.v1";

export function storeOf({ isApp, settings: { draft } }: Screen): Store {
  return isApp ? APP_STORE : new Store(draft ? `:${draft}` : undefined);
}

export function textsIn(value: unknown): Record<string, string> {
  return Object.fromEntries(Object.entries(Object(value)).filter(([, text]) => typeof text === "string")) as Record<
    string,
    string
  >;
}
