import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { type Browser, chromium } from "playwright-core";

const NAMES = [
  "chromium",
  "chromium-browser",
  "google-chrome",
  "google-chrome-stable",
  "chrome",
  "microsoft-edge",
  "msedge",
];

/** Debian's Chromium without its windows, which opens a page in half the time. */
export const HEADLESS_SHELL = "chromium-headless-shell";

/** Keeps the browser from calling its maker, which a closed network only refuses. */
export const QUIET_FLAGS = [
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
  "--disable-quic",
  "--no-first-run",
];

export function onPath(name: string): string | undefined {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return folders.flatMap((folder) => [join(folder, name), join(folder, `${name}.exe`)]).find(existsSync);
}

function installed(): string | undefined {
  const windows = [process.env.PROGRAMFILES, process.env["PROGRAMFILES(X86)"], process.env.LOCALAPPDATA].flatMap(
    (folder) =>
      folder
        ? ["Google/Chrome/Application/chrome.exe", "Microsoft/Edge/Application/msedge.exe"].map((file) =>
            join(folder, file),
          )
        : [],
  );
  const mac = ["Google Chrome", "Chromium", "Microsoft Edge"].map(
    (name) => `/Applications/${name}.app/Contents/MacOS/${name}`,
  );
  return [...NAMES.map(onPath), ...mac, ...windows, chromium.executablePath()].find((path) => path && existsSync(path));
}

export function findChromium(): string | undefined {
  const chosen = process.env.MINOPS_BROWSER;
  if (chosen && !existsSync(chosen)) throw new Error(`MINOPS_BROWSER names ${chosen}, which does not exist.`);
  return chosen || installed();
}

/** `quick` takes the headless shell where there is one, unless MINOPS_BROWSER names a browser. */
export function launchChromium({ quick = false } = {}): Promise<Browser> {
  const whole = findChromium();
  if (!whole) throw new Error("No Chromium, Chrome or Edge found. Set MINOPS_BROWSER, or run: make browser");
  const shell = quick && !process.env.MINOPS_BROWSER ? onPath(HEADLESS_SHELL) : undefined;
  // Without this, the shell does not catch WebAssembly's reads out of bounds, and one of them ends the page.
  const args = shell ? [...QUIET_FLAGS, "--enable-crash-reporter"] : QUIET_FLAGS;
  return chromium.launch({ executablePath: shell ?? whole, args });
}
