// What the reader chose for the whole site. A link that names its own language or theme leaves these as they are.

import { APP_STORE } from "./store.ts";

/** `codeLanguage` is a programming language's name, such as "C++". */
export type Preferences = Partial<Record<"lang" | "theme" | "codeLanguage", string>>;

const KEY = "minops.preferences.v1";

/** What the browser would not store still holds until a reload. */
let unstored: Preferences = {};

export function storedPreferences(): Preferences {
  const texts = Object.entries(APP_STORE.read(KEY)).filter(([, value]) => typeof value === "string");
  return { ...Object.fromEntries(texts), ...unstored };
}

export function storePreferences(choice: Preferences): void {
  const all = { ...storedPreferences(), ...choice };
  unstored = APP_STORE.write(KEY, all) ? {} : all;
}
