import type { Count, Counter } from "./types.ts";

interface Running extends Omit<Count, "site" | "values"> {
  visits: Map<number, number>;
  repeated: number;
}

/** In a worker: counts what each line does in one call. runners/python/counters.py is its twin. */
export class Counters {
  private readonly running: Running[];
  private reported = false;

  constructor(
    private readonly limits: Counter[],
    private readonly reached: (count: Count) => void,
  ) {
    this.running = limits.map(() => ({ times: 0, elements: 0, longest: 0, visits: new Map(), repeated: 0 }));
  }

  /** The line worked through a list this long. */
  list(site: number, length: number): void {
    const { shortest, repeats } = this.limits[site];
    if (repeats > 0 || length < shortest) return;
    const line = this.running[site];
    line.elements += length;
    line.longest = Math.max(line.longest, length);
    this.ran(site);
  }

  /** The line expanded this value. */
  value(site: number, value: number): void {
    if (this.limits[site].repeats === 0) return;
    const line = this.running[site];
    const visits = (line.visits.get(value) ?? 0) + 1;
    line.visits.set(value, visits);
    if (visits === 2) line.repeated++;
    this.ran(site);
  }

  private ran(site: number): void {
    const [limit, line] = [this.limits[site], this.running[site]];
    if (++line.times < limit.times || line.elements < limit.elements || this.reported) return;
    if (line.repeated < limit.repeats || line.times < limit.repeats * line.visits.size) return;
    this.reported = true;
    this.reached({ site, times: line.times, elements: line.elements, longest: line.longest, values: line.visits.size });
  }
}
