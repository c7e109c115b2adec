// Time, as far as verdicts go. While a call takes long, a second worker runs a
// reference solution beside it, and the clock counts that worker's laps. A slow
// or busy device holds both back alike, so it takes longer but judges the same.

import worker from "./clock-worker.ts?bundle";
import type { Frame } from "./frame.ts";

/** What a lap takes on the machine of docs/measurements.md. */
const LAP_MS = 40;
/** Most calls end sooner, and need no laps. */
const QUIET_MS = 200;
/** No load starves a worker for this many beats of the page's own timer: its process has died. */
const SILENT_BEATS = 40;

export class Clock {
  /** Since `watch`, in milliseconds of that machine. */
  elapsedMs = 0;
  private port?: Promise<MessagePort>;
  private timer?: ReturnType<typeof setInterval>;
  private onLap?: () => void;
  private lapping = false;

  constructor(private readonly frame: Frame) {
    frame.signal.addEventListener("abort", () => {
      this.stop();
      this.port?.then((port) => port.close()).catch(() => {});
    });
  }

  /** Calls `expired` once the limit has passed both by this clock and by the real one. */
  watch(limit: number, expired: () => void, died: () => void): void {
    this.stop();
    this.elapsedMs = 0;
    const started = performance.now();
    let silent = 0;
    const onLap = (): void => {
      silent = 0;
      this.elapsedMs += LAP_MS;
      if (Math.min(this.elapsedMs, performance.now() - started) >= limit) expired();
      else this.lap();
    };
    this.timer = setInterval(() => {
      this.onLap = onLap;
      if (++silent > SILENT_BEATS) died();
      else this.lap();
    }, QUIET_MS);
  }

  stop(): void {
    clearInterval(this.timer);
    this.onLap = undefined;
  }

  /** One at a time, so that a page too busy to hear of a result cannot run the clock on either. */
  private lap(): void {
    if (this.lapping) return;
    this.lapping = true;
    this.port ??= this.frame.start("clock", worker);
    const ask = (port: MessagePort): void => {
      port.onmessage = () => {
        this.lapping = false;
        this.onLap?.();
      };
      port.postMessage(null);
    };
    this.port.then(ask, () => {});
  }
}
