/** The element's attributes, which are also the page's URL parameters. */
export const SETTING_NAMES = ["x", "y", "n", "view", "path", "strategy", "step", "costs", "lang", "theme"] as const;

export type SettingName = (typeof SETTING_NAMES)[number];
/** As typed: any text at all. Null is unset. */
export type Settings = Record<SettingName, string | null>;
export type Patch = Partial<Settings>;

export const FIELDS = ["x", "y", "n"] as const;
export type Field = (typeof FIELDS)[number];
export type Inputs = Record<Field, string>;

export const VIEWS = ["solve", "learn", "check", "practice"] as const;
export type ViewName = (typeof VIEWS)[number];

export function inputsOf(row: readonly (string | number)[]): Inputs {
  return { x: String(row[0]), y: String(row[1]), n: String(row[2]) };
}

export function settingEntries(settings: Patch): [SettingName, string][] {
  return SETTING_NAMES.flatMap((name) =>
    settings[name] == null ? [] : [[name, settings[name]] as [SettingName, string]],
  );
}

/** That page's address with exactly these settings. */
export function addressWith(page: string, settings: Patch, embed = false): string {
  const url = new URL(page);
  url.search = String(new URLSearchParams([...settingEntries(settings), ...(embed ? [["embed", "1"]] : [])]));
  url.hash = "";
  return url.href;
}

/** Just the three inputs of something that holds more. */
export function problemOf({ x, y, n }: Inputs): Inputs {
  return { x, y, n };
}
