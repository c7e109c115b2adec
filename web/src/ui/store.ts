export type Stored = Record<string, unknown>;

/** A widget's share of the browser's storage, as JSON. Another format gets another key, and must read the old one. */
export class Store {
  /** Each key ends in the suffix. With none at all, nothing is stored. */
  constructor(
    private readonly suffix?: string,
    private readonly area: "localStorage" | "sessionStorage" = "localStorage",
  ) {}

  get isPersistent(): boolean {
    return this.suffix !== undefined;
  }

  /** Empty where storage is forbidden or damaged. */
  read(key: string): Stored {
    try {
      return this.isPersistent ? Object(JSON.parse(window[this.area].getItem(key + this.suffix) ?? "{}")) : {};
    } catch {
      return {};
    }
  }

  /** Returns whether it is now stored. An empty object removes the key. */
  write(key: string, value: Stored): boolean {
    if (!this.isPersistent) return false;
    try {
      if (Object.keys(value).length === 0) window[this.area].removeItem(key + this.suffix);
      else window[this.area].setItem(key + this.suffix, JSON.stringify(value));
      return true;
    } catch {
      return false;
    }
  }
}

export const APP_STORE = new Store("");
/** It outlives a reload, but stays in its tab. */
export const TAB_STORE = new Store("", "sessionStorage");
