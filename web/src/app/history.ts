import { addressWith, type Patch, settingsIn } from "../state/settings.ts";

/**
 * Older WebKit allows 100 history writes in 30 s. An allowance of 30 that grows
 * by two a second makes at most 90, yet lets a few changes through at once.
 */
const MOST_SAVED = 30;
const REFILL_MS = 500;
/** Kept for new entries, so that playback never holds up what Back returns to. */
const RESERVED = 10;
const RETRY_MS = 2000;
/** Long enough to outlast any limit on the rate. An address refused for longer is refused for itself. */
const MOST_TRIES = 20;

/** In an entry's state: the code that its link came with, while its address does not show that code. */
const WITHHELD = "minops.link.v1";

/** In an entry's state: its address names an input that the reader did not choose. */
const EXAMPLE = "minops.example.v1";

export const showsExample = (): boolean => history.state?.[EXAMPLE] === true;

export const withheldCode = (): string | null => history.state?.[WITHHELD] ?? null;

/** The settings of the entry on show. */
export function addressed(): Patch {
  const settings = settingsIn(location.href);
  return { ...settings, code: settings.code ?? withheldCode() };
}

interface Write {
  address: string;
  state: Record<string, unknown>;
  newEntry: boolean;
}

/** The only writer of the address bar. Writes wait their turn, and one that is refused is tried again. */
export class AddressBar {
  private waiting: Write[] = [];
  private allowance = MOST_SAVED;
  private counted = performance.now();
  private refusals = 0;
  private timer?: ReturnType<typeof setTimeout>;

  /** With `newEntry`, the address before it stays as a stop for the Back button. */
  show(settings: Patch, withheld: string | null, isExample: boolean, newEntry: boolean): void {
    const last = this.waiting.at(-1);
    const address = addressWith(location.href, withheld ? { ...settings, code: null } : settings);
    if (address === (last?.address ?? location.href)) return;
    const state = { ...(withheld && { [WITHHELD]: withheld }), ...(isExample && { [EXAMPLE]: true }) };
    if (last && !newEntry) Object.assign(last, { address, state });
    else this.waiting.push({ address, state, newEntry });
    if (this.refusals === 0) this.flush();
  }

  /** After Back or Forward, the writes that still wait belong to an entry that has been left. */
  forget(): void {
    this.waiting = [];
    this.refusals = 0;
  }

  private flush(): void {
    clearTimeout(this.timer);
    const now = performance.now();
    this.allowance = Math.min(MOST_SAVED, this.allowance + (now - this.counted) / REFILL_MS);
    this.counted = now;
    while (this.waiting.length > 0) {
      const lacking = 1 + (this.waiting.some(({ newEntry }) => newEntry) ? 0 : RESERVED) - this.allowance;
      if (lacking > 0 || !this.writeFirst()) {
        this.timer = setTimeout(() => this.flush(), lacking > 0 ? Math.ceil(lacking * REFILL_MS) : RETRY_MS);
        return;
      }
    }
  }

  /** Returns false if the write should be tried again. */
  private writeFirst(): boolean {
    const [{ address, state, newEntry }] = this.waiting;
    this.allowance--;
    try {
      history[newEntry ? "pushState" : "replaceState"](state, "", address);
    } catch {
      // Safari throws where Chromium stays silent. The address tells either way.
    }
    if (location.href !== address && ++this.refusals < MOST_TRIES) return false;
    this.refusals = 0;
    this.waiting.shift();
    return true;
  }
}
