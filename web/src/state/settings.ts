/**
 * The element's attributes, which are also the page's URL parameters. A new one is added here alone.
 * `runtimes` is none of them: it says where scripts come from, so no link may set it.
 */
export const SETTING_NAMES = [
  "x",
  "y",
  "n",
  "view",
  "path",
  "map",
  "working",
  "strategy",
  "versus",
  "step",
  "steps",
  "autoplay",
  "costs",
  "lang",
  "theme",
  "compact",
  "hide",
  "code",
  "code-language",
  "draft",
] as const;

export type SettingName = (typeof SETTING_NAMES)[number];
/** As typed: any text at all. Null is unset. */
export type Patch = Partial<Record<SettingName, string | null>>;
/** The settings that reproduce the screen, where an example stands in for an input that is unset. */
export type Settings = Required<Patch> & Inputs;

/** A program, as the settings that would open Check with it. */
export type Editing = Pick<Patch, "code" | "code-language">;

/** In Settings each is "1", null, or the text that means neither. */
export const FLAGS: readonly SettingName[] = ["compact", "map", "autoplay"];

export const FIELDS = ["x", "y", "n"] as const;
export type Field = (typeof FIELDS)[number];
export type Inputs = Record<Field, string>;

export const VIEWS = ["solve", "learn", "check", "practice"] as const;
export type ViewName = (typeof VIEWS)[number];

/** A path number or a step means something only as long as these stay the same. */
export const BELONGS_TO: [SettingName, readonly SettingName[]][] = [
  ["path", FIELDS],
  ["step", [...FIELDS, "strategy", "versus", "costs", "steps"]],
  ["steps", [...FIELDS, "strategy", "versus", "costs"]],
];

/** What says which problem, path or step each view has on show. */
export const USED_BY: Record<ViewName, readonly SettingName[]> = {
  solve: [...FIELDS, "path", "map", "working"],
  learn: [...FIELDS, "view", "strategy", "versus", "step", "steps", "autoplay", "costs"],
  practice: [...FIELDS, "view"],
  check: ["view"],
};

export function viewOf({ view, code }: Patch): ViewName {
  return VIEWS.find((name) => name === view) ?? (code == null ? "solve" : "check");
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

/** Of UTF-8. Escaped, that is 49,152 characters at most, which Chromium, Firefox and WebKit all open. */
export const MOST_CODE_KB = 16;
export const fitsLink = (code: string): boolean => new Blob([code]).size <= MOST_CODE_KB * 1024;

/** For a link from an embed to the full page, which opens at the same step and leaves nothing out. */
export function inFull(settings: Patch): Patch {
  const step = settings.step ?? settings.steps?.match(/\d+/)?.[0];
  return { ...settings, step, steps: null, autoplay: null, compact: null, hide: null, draft: null };
}

/** That page's address with exactly these settings. The code is its fragment, which a browser sends to no server. */
export function addressWith(page: string, { code, ...settings }: Patch, embed = false): string {
  const url = new URL(page);
  url.search = String(new URLSearchParams([...settingEntries(settings), ...(embed ? [["embed", "1"]] : [])]));
  // This escapes brackets too, at which a chat would end the link.
  url.hash = code == null ? "" : String(new URLSearchParams({ code })).replaceAll("+", "%20").replaceAll("*", "%2A");
  return url.href;
}

/** Names every setting, so that one which the address lacks is unset. */
export function settingsIn(address: string): Patch {
  const { searchParams, hash } = new URL(address);
  // In code a plus is no space, and an ampersand ends nothing.
  const code = new URLSearchParams(hash.slice(1).replace(/[+&]/g, encodeURIComponent)).get("code");
  return { ...Object.fromEntries(SETTING_NAMES.map((name) => [name, searchParams.get(name)])), code };
}
