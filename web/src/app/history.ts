import { addressWith, SETTING_NAMES, type Settings } from "../element/settings.ts";

/** Browsers refuse more than about a hundred address changes in ten seconds. */
const STEP_INTERVAL_MS = 250;

export function readAddress(): Settings {
  const parameters = new URLSearchParams(location.search);
  return Object.fromEntries(SETTING_NAMES.map((name) => [name, parameters.get(name)])) as Settings;
}

let pending: ReturnType<typeof setTimeout> | undefined;
let lastWrite = 0;

/** Keeps the address bar current. Only playback, which changes just `step`, is thinned out. */
export function writeAddress(settings: Settings): void {
  clearTimeout(pending);
  const address = addressWith(location.href, settings);
  if (address === location.href) return;
  const playback = addressWith(location.href, { ...readAddress(), step: settings.step }) === address;
  const wait = playback ? lastWrite + STEP_INTERVAL_MS - performance.now() : 0;
  if (wait > 0) {
    pending = setTimeout(() => writeAddress(settings), wait);
    return;
  }
  lastWrite = performance.now();
  try {
    history.replaceState(history.state, "", address);
  } catch {
    // Too long or too often: the page works on, and the next change tries again.
  }
}

/** Makes the screen that is about to be left a stop for the Back button. */
export function keepHistoryEntry(): void {
  clearTimeout(pending);
  try {
    history.pushState(null, "", location.href);
  } catch {
    // As above.
  }
}
