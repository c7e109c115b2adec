import type { Count } from "../report/index.ts";
import type { Counter } from "./protocol.ts";

/** In a worker: counts what each line does in one call. A `site` is the index of a counter. */
export class Counters {
  private readonly sites;
  private reported = false;

  constructor(
    counters: Counter[],
    private readonly reached: (count: Count) => void,
  ) {
    const nothingYet = { times: 0, elements: 0, longest: 0, repeated: 0 };
    this.sites = counters.map((limit) => ({ ...nothingYet, limit, visits: new Map<number, number>() }));
  }

  /** The line worked through a list this long. */
  list(site: number, length: number): void {
    const seen = this.sites[site];
    if (seen.limit.repeats > 0 || length < seen.limit.shortest) return;
    seen.elements += length;
    seen.longest = Math.max(seen.longest, length);
    this.ran(site, seen.limit.drains ? Math.min(seen.elements, (length * length) / 2) : 0);
  }

  /** The line expanded this value. */
  value(site: number, value: number): void {
    const seen = this.sites[site];
    if (seen.limit.repeats === 0) return;
    const visits = (seen.visits.get(value) ?? 0) + 1;
    seen.visits.set(value, visits);
    if (visits === 2) seen.repeated++;
    this.ran(site);
  }

  private ran(site: number, ahead = 0): void {
    const times = ++this.sites[site].times;
    const { limit, elements, longest, repeated, visits } = this.sites[site];
    if (times < limit.times || elements + ahead < limit.elements || this.reported) return;
    if (repeated < limit.repeats || times < limit.repeats * visits.size) return;
    this.reported = true;
    this.reached({ habit: limit.habit, line: limit.line, times, elements, longest, values: visits.size });
  }
}
