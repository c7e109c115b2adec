import type { ReactiveController, ReactiveControllerHost } from "lit";

export const SPEEDS = [1, 2, 5, 20, 1000];
const SHORTEST_TICK_MS = 50;

/** The clock of the player. It stops with its host. */
export class Ticker implements ReactiveController {
  /** In steps a second. */
  speed = 2;
  private timer?: ReturnType<typeof setInterval>;

  constructor(
    private readonly host: ReactiveControllerHost,
    private readonly advance: (steps: number) => void,
  ) {
    host.addController(this);
  }

  get playing(): boolean {
    return this.timer !== undefined;
  }

  play(): void {
    this.pause();
    const tick = Math.max(SHORTEST_TICK_MS, 1000 / this.speed);
    this.timer = setInterval(() => this.advance(Math.round((this.speed * tick) / 1000)), tick);
  }

  pause(): void {
    clearInterval(this.timer);
    this.timer = undefined;
    this.host.requestUpdate();
  }

  setSpeed(speed: number): void {
    this.speed = speed;
    if (this.playing) this.play();
    this.host.requestUpdate();
  }

  hostDisconnected(): void {
    this.pause();
  }
}
