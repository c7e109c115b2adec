import type { Host } from "../element/host.ts";
import type { Frame, Recording } from "../engine/methods.ts";
import { isRefusal, orRefusal, type Refusal } from "../kit.ts";
import { inSlices, nextTask, type Request } from "./slices.ts";

export const SPEEDS = [1, 2, 5, 20, 1000, 100_000];
const SHORTEST_TICK_MS = 50;

/** One search on one input: its recording, and the frame that the `step` setting names. */
export class Playback {
  recording?: Recording;
  frame?: Frame;
  refusal?: Refusal;
  /** The step setting names no step, so step 0 stands in. */
  stepRefused = false;
  work = 0;
  private timer?: ReturnType<typeof setInterval>;
  private shownStep?: string | null;
  private seeking = false;
  private readonly abort = new AbortController();

  constructor(
    private readonly host: Host,
    readonly request: Request,
  ) {}

  get playing(): boolean {
    return this.timer !== undefined;
  }

  /** Where the controls stand, which the frame follows. */
  get position(): number {
    const step = orRefusal(() =>
      Number(this.host.go.readInteger({ field: "step", text: this.host.settings.step || "0" })),
    );
    this.stepRefused = isRefusal(step) || step < 0 || step > (this.recording?.lastStep ?? 0);
    return this.stepRefused ? 0 : (step as number);
  }

  /** Seeks one step at a time, so a drag of the scrubber never queues up. */
  async follow(): Promise<void> {
    const { host } = this;
    if (this.seeking || this.refusal || this.shownStep === host.settings.step) return;
    this.seeking = true;
    const show = (recording: Recording): void => {
      this.recording ??= recording;
      this.shownStep = host.settings.step;
      this.frame = host.go.seek({ ...this.request, step: this.position });
    };
    const progress = (work: number): void => {
      this.work = work;
      host.requestUpdate();
    };
    try {
      await nextTask();
      await inSlices(host.go, "record", this.request, this.abort.signal, show, progress);
    } catch (error) {
      if (!isRefusal(error)) throw error;
      this.refusal = error;
    }
    this.seeking = false;
    host.requestUpdate();
  }

  go(step: number): void {
    this.host.change({ step: String(Math.max(0, Math.min(step, this.recording?.lastStep ?? 0))) });
  }

  play(stepsPerSecond: number): void {
    this.pause();
    const last = this.recording?.lastStep;
    if (this.position === last) this.go(0);
    const tick = Math.max(SHORTEST_TICK_MS, 1000 / stepsPerSecond);
    this.timer = setInterval(() => {
      this.go(this.position + Math.round((stepsPerSecond * tick) / 1000));
      if (this.position === last) this.pause();
    }, tick);
  }

  pause(): void {
    clearInterval(this.timer);
    this.timer = undefined;
    this.host.requestUpdate();
  }

  stop(): void {
    this.abort.abort();
    clearInterval(this.timer);
  }
}
