import type { Runner } from "./runner.ts";

/** Ends a check whose part has had its time. A slow or busy device gets more, up to a limit for the whole. */
export class TimeLimit {
  private timer?: ReturnType<typeof setTimeout>;

  constructor(
    private readonly check: AbortController,
    private readonly runner: Pick<Runner, "pace">,
    wholeMs: number,
  ) {
    const whole = Number.isFinite(wholeMs) ? setTimeout(() => check.abort(), wholeMs) : undefined;
    check.signal.addEventListener("abort", () => {
      clearTimeout(whole);
      clearTimeout(this.timer);
    });
  }

  /** From now on, in milliseconds of the machine of docs/measurements.md. */
  allow(ms: number): void {
    clearTimeout(this.timer);
    const timer = setTimeout(async () => {
      const pace = await this.runner.pace().catch(() => 1);
      if (timer !== this.timer || this.check.signal.aborted) return;
      if (pace <= 1) this.check.abort();
      else this.timer = setTimeout(() => this.check.abort(), ms * (pace - 1));
    }, ms);
    this.timer = timer;
  }
}
