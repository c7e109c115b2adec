// The language and the theme that the reader chose in the header. A link that names its own leaves them as they are.

import type { Patch } from "../state/settings.ts";
import { APP_STORE } from "../ui/store.ts";

export type Preferences = Pick<Patch, "lang" | "theme">;

const KEY = "minops.preferences.v1";

export function storedPreferences(): Preferences {
  const { lang, theme } = APP_STORE.read(KEY);
  return { lang: typeof lang === "string" ? lang : null, theme: typeof theme === "string" ? theme : null };
}

export function storePreferences(choice: Preferences): void {
  APP_STORE.write(KEY, { ...APP_STORE.read(KEY), ...choice });
}
