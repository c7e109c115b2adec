/** The element's attributes, which are also the page's URL parameters. A new one is added here alone. */
export const SETTING_NAMES = [
  "x",
  "y",
  "n",
  "view",
  "path",
  "map",
  "strategy",
  "versus",
  "step",
  "costs",
  "lang",
  "theme",
  "compact",
] as const;

export type SettingName = (typeof SETTING_NAMES)[number];
/** As typed: any text at all. Null is unset. */
export type Patch = Partial<Record<SettingName, string | null>>;
/** The settings that reproduce the screen, where an example stands in for an input that is unset. */
export type Settings = Required<Patch> & Inputs;

export const FIELDS = ["x", "y", "n"] as const;
export type Field = (typeof FIELDS)[number];
export type Inputs = Record<Field, string>;

const VIEWS = ["solve", "learn", "check", "practice"] as const;
export type ViewName = (typeof VIEWS)[number];

/** A path number or a step means something only as long as these stay the same. */
export const BELONGS_TO: [SettingName, readonly SettingName[]][] = [
  ["path", FIELDS],
  ["step", [...FIELDS, "strategy", "versus", "costs"]],
];

/** The settings that each view reads, besides the language and the theme. */
export const USED_BY: Record<ViewName, readonly SettingName[]> = {
  solve: [...FIELDS, "path", "map"],
  learn: [...FIELDS, "view", "strategy", "versus", "step", "costs"],
  practice: [...FIELDS, "view"],
  check: ["view"],
};

export function viewOf({ view }: Patch): ViewName {
  return VIEWS.find((name) => name === view) ?? "solve";
}

export const isCompact = ({ compact }: Patch): boolean => compact === "1";

export function inputsOf(row: readonly (string | number)[]): Inputs {
  return { x: String(row[0]), y: String(row[1]), n: String(row[2]) };
}

/** Just the three inputs of something that holds more. */
export function problemOf({ x, y, n }: Inputs): Inputs {
  return { x, y, n };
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

/** Names every setting, so that one which the address lacks is unset. */
export function settingsIn(address: string): Patch {
  const parameters = new URL(address).searchParams;
  return Object.fromEntries(SETTING_NAMES.map((name) => [name, parameters.get(name)]));
}
