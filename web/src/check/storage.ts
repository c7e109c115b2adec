// What Check keeps in localStorage. Another format gets another key, and must read the old one.

/** {open, edits: {name: text}, language?, samples?} */
export const DRAFT = "minops.draft.v1";
/** {name: text}: versions that another tab replaced. Apart, so that writing them cannot undo that tab's typing. */
export const KEPT = "minops.kept.v1";
/** {name: [{before, after}]}: the fixes that were applied to each text, the latest last. */
export const UNDO = "minops.undo.v1";
/** {name: {output, text, language}}: what the judge printed for each text. */
export const OUTPUTS = "minops.outputs.v1";
/** {language} while a learner's code runs, and {warming} while a heavy runtime starts before the click. */
export const RUNNING = "minops.running.v1";

export type Stored = Record<string, unknown>;

/** Empty where storage is forbidden or damaged. */
export function read(key: string): Stored {
  try {
    return Object(JSON.parse(localStorage.getItem(key) ?? "{}"));
  } catch {
    return {};
  }
}

/** Returns false where storage is forbidden or full. An empty object removes the key. */
export function write(key: string, value: Stored): boolean {
  try {
    if (Object.keys(value).length === 0) localStorage.removeItem(key);
    else localStorage.setItem(key, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

export function textsIn(value: unknown): Record<string, string> {
  return Object.fromEntries(Object.entries(Object(value)).filter(([, text]) => typeof text === "string")) as Record<
    string,
    string
  >;
}
