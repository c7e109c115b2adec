import { fetchPart } from "#parts";
import type { Engine } from "../../types/minops.js";
import type { Part, PartName } from "../ui/screen.ts";
import { LoadFailure } from "./failure.ts";

const PATIENCE_MS = 20_000;

/** Fires "change" when any resource arrives or fails, for every widget on the page. */
export const resourceEvents = new EventTarget();

/** Something that all widgets share, loaded once when it is first wanted. */
export class Resource<T> {
  value?: T;
  failure?: LoadFailure;
  private started = false;

  constructor(
    private readonly name: PartName | "engine",
    private readonly fetch: () => Promise<T>,
  ) {}

  want(): void {
    if (!this.started) void this.load();
  }

  /** Tries again after a failure, and rejects with the next. */
  async ready(): Promise<T> {
    if (!this.started || this.failure) void this.load();
    while (!this.value) {
      await new Promise((changed) => resourceEvents.addEventListener("change", changed, { once: true }));
      if (this.failure) throw this.failure;
    }
    return this.value;
  }

  async load(): Promise<void> {
    this.started = true;
    this.settle(undefined);
    // A file that arrives after this still replaces the message.
    const timer = setTimeout(() => this.settle(new LoadFailure("late", `minops-${this.name}.part.js`)), PATIENCE_MS);
    try {
      const value = await this.fetch();
      this.value ??= value;
      this.settle(undefined);
    } catch (error) {
      this.settle(error instanceof LoadFailure ? error : new LoadFailure("other", String(error)));
    }
    clearTimeout(timer);
  }

  private settle(failure: LoadFailure | undefined): void {
    this.failure = this.value ? undefined : failure;
    queueMicrotask(() => resourceEvents.dispatchEvent(new Event("change")));
  }
}

async function startEngine(): Promise<Engine> {
  if (typeof WebAssembly === "undefined" || typeof DecompressionStream === "undefined") throw new LoadFailure("old");
  const { load } = await fetchPart("engine");
  try {
    return await load();
  } catch (error) {
    // Browsers word this differently, but only a policy refuses even the empty module.
    await WebAssembly.instantiate(Uint8Array.of(0, 0x61, 0x73, 0x6d, 1, 0, 0, 0)).catch(() => {
      throw new LoadFailure("policy");
    });
    throw error;
  }
}

const part = (name: PartName): Resource<Part> => new Resource(name, () => fetchPart(name));

export const engine = new Resource("engine", startEngine);
export const parts: Record<PartName, Resource<Part>> = {
  map: part("map"),
  share: part("share"),
  offline: part("offline"),
  practice: part("practice"),
  learn: part("learn"),
  check: part("check"),
};
