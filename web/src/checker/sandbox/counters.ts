import type { Work } from "../../engine/methods.ts";
import type { Count } from "../report/index.ts";
import type { Counter } from "./protocol.ts";

const siteFor = (limit: Counter) => {
  return { limit, times: 0, elements: 0, longest: 0, repeated: 0, visits: new Map<number, number>() };
};

/** In a worker: counts what each line does in one call. A `site` is the index of a counter. */
export class Counters {
  /** Of the busiest lines. It is undefined until one is counted. */
  work?: Work;
  private sites: ReturnType<typeof siteFor>[] = [];
  private reported = false;

  /** The page answers `reached` by ending the worker. */
  constructor(readonly reached: (count: Count) => void) {}

  begin(counters: Counter[]): void {
    [this.sites, this.reported, this.work] = [counters.map(siteFor), false, undefined];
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
    this.work ??= { moves: 0, elements: 0 };
    if (limit.repeats > 0) this.work.moves = Math.max(this.work.moves, times);
    else if (!limit.drains) this.work.elements = Math.max(this.work.elements, elements);
    if (times < limit.times || elements + ahead < limit.elements || this.reported) return;
    if (repeated < limit.repeats || times < limit.repeats * visits.size) return;
    this.reported = true;
    this.reached({ habit: limit.habit, line: limit.line, times, elements, longest, values: visits.size });
  }
}
