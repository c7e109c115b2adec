// Time, as far as verdicts go. While a call takes long, a second worker runs a
// reference solution beside it, and the clock counts that worker's laps. A slow
// or busy device holds both back alike, so it takes longer but judges the same.

import worker from "./clock-worker.ts?bundle";
import type { Frame } from "./frame.ts";
import { unlessEnded } from "./signals.ts";

/** What a lap takes on the machine of docs/measurements.md. */
const LAP_MS = 40;
/** Most calls end sooner, and need no laps. */
const QUIET_MS = 200;
/** Laps take from the program's own speed. So each is followed by a rest of this many laps, which count as run. */
const RESTS = 3;
/** No load starves a worker for this many beats of the page's own timer: its process has died. */
const SILENT_BEATS = 40;
const PACING_LAPS = 2;

/** Why a watch ended. It is "untimed" when the limit has passed by the real clock, and this one never started. */
export type Alarm = "expired" | "died" | "untimed";

export class Clock {
  /** Since `watch`, in milliseconds of that machine. */
  elapsedMs = 0;
  private port?: Promise<MessagePort>;
  private state: "starting" | "running" | "broken" = "starting";
  private timer?: ReturnType<typeof setInterval>;
  private onLap?: (laps: number) => void;
  private lapping?: Promise<void>;

  constructor(private readonly frame: Frame) {
    frame.signal.addEventListener("abort", () => {
      this.stop();
      this.port?.then((port) => port.close()).catch(() => {});
    });
  }

  /** The limit has expired once it has passed both by this clock and by the real one. */
  watch(limit: number, ring: (alarm: Alarm) => void): void {
    this.stop();
    this.elapsedMs = 0;
    const started = performance.now();
    const isLate = (): boolean => performance.now() - started >= limit;
    let silent = 0;
    const onLap = (laps: number): void => {
      silent = 0;
      this.elapsedMs += laps * LAP_MS;
      if (this.elapsedMs >= limit && isLate()) ring("expired");
      else void this.lap(RESTS);
    };
    this.timer = setInterval(() => {
      this.onLap = onLap;
      if (this.state === "broken" && isLate()) ring("untimed");
      else if (this.state === "running" && ++silent > SILENT_BEATS) ring("died");
      else void this.lap(RESTS);
    }, QUIET_MS);
  }

  stop(): void {
    clearInterval(this.timer);
    this.onLap = undefined;
  }

  /** How many times as long as that machine this device takes just now, and 1 if that is unknown. */
  async pace(): Promise<number> {
    const lap = (): Promise<void> => unlessEnded(this.frame.signal, this.lap(0));
    // The first lap may be a cold one, or half over.
    await lap();
    const started = performance.now();
    for (let laps = 0; laps < PACING_LAPS; laps++) await lap();
    return this.state === "broken" ? 1 : (performance.now() - started) / (PACING_LAPS * LAP_MS);
  }

  /** One at a time, so that a page too busy to hear of a result cannot run the clock on either. */
  private lap(rests: number): Promise<void> {
    this.port ??= this.frame.start("clock", worker);
    const ask = (port: MessagePort): Promise<void> =>
      new Promise((resolve) => {
        this.state = "running";
        port.onmessage = ({ data: laps }: MessageEvent<number>) => {
          this.lapping = undefined;
          resolve();
          this.onLap?.(laps);
        };
        port.postMessage(rests);
      });
    this.lapping ??= this.port.then(ask, () => {
      this.state = "broken";
    });
    return this.lapping;
  }
}
