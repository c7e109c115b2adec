// Runs a program with calls that report its steps and values, and has Go read what they show.

import type { Event, Go, Site as GoSite, Parting, TestCase } from "../../../engine/methods.ts";
import { type Code, fillersOf, wrapped } from "../../program/index.ts";
import { ifUnusable, type Recording, type Sighting, type Step, type Trial, type Watch } from "../../report/index.ts";
import type { Program, Runner } from "../../run/runner.ts";
import { describe, type Site, siteCalls, sitesOf } from "./sites.ts";

/** A longer list of the values on shortest paths would take more events than Go can be handed. */
const MOST_WATCHED_VALUES = 20_000;
/** A trace takes many times as long as a call, and the edits need their time too. */
const TRACING_MS = 8000;
const READ_BY_GO = ["computes", "tries", "applies", "keeps", "compares", "collects"];

/** One traced call. */
export interface Run extends Recording {
  code: Code;
  sites: Site[];
  trial: Trial;
  parting: Parting;
  /** The sighting behind each of the events that `parting` indexes. */
  events: Sighting[];
  /** The calls of its instance, of which it is the last. */
  cases: TestCase[];
  /** What `parting` takes its result to be. */
  got: number;
}

/** The values of a site's two operands. */
export function operandsSeen({ kind, parts }: Site, sighting: Sighting): number[] {
  if (kind === "applies") return [sighting.parts[0] ?? Number.NaN, sighting.value];
  return parts.map((part, i) => (part.is("number") ? part.value : (sighting.parts[i] ?? Number.NaN)));
}

export function eventOf(site: Site, sighting: Sighting, steps: Step[]): Event | undefined {
  const { value, isMember, step = -1 } = sighting;
  const depth = steps[step]?.depth ?? 0;
  const isUseless = site.kind === "collects" ? !isMember : !!site.sign && isMember;
  if (!READ_BY_GO.includes(site.kind) || isUseless) return undefined;
  const [left, right] = site.parts.length > 0 ? operandsSeen(site, sighting) : [value, 0];
  if (site.kind === "compares" && site.parts.length > 0 && left !== right) return undefined;
  const isSmall = (number: number): boolean => Number.isInteger(number) && Math.abs(number) < 2 ** 31;
  return isSmall(left) && isSmall(right) ? { site: sighting.site, left, right, member: isMember, depth } : undefined;
}

interface Options extends Pick<Watch, "halts" | "isBrief" | "flip" | "lastAfter"> {
  /** The wrong number that the plain call returned. */
  got?: number;
}

export class Tracer {
  /** Its sites in Go's words. */
  readonly goSites: GoSite[];

  private constructor(
    readonly go: Go,
    private readonly runner: Runner,
    readonly code: Code,
    private readonly sites: Site[],
    private readonly program: Program,
  ) {
    this.goSites = sites.map((site) => describe(code, site));
  }

  /** Where the calls for values do not compile, it has the steps alone. Throws Unusable. */
  static async open(go: Go, runner: Runner, code: Code, wanted?: Site[]): Promise<Tracer> {
    const fillers = fillersOf(code);
    const watched = wanted ?? sitesOf(code).filter(({ node }) => !fillers.some((loop) => loop.holds(node)));
    const steps = code.language.stepCalls?.(code) ?? [];
    const compiled = async (sites: Site[]): Promise<Tracer> => {
      const source = wrapped(code.source, [...steps, ...siteCalls(code, sites)]);
      return new Tracer(go, runner, code, sites, await runner.compile(source, []));
    };
    return compiled(watched).catch(ifUnusable(() => compiled([])));
  }

  /** For another source, or with other sites. */
  with(code: Code, sites?: Site[]): Promise<Tracer> {
    return Tracer.open(this.go, this.runner, code, sites);
  }

  /** The last of those calls, which share an instance. Throws Unusable. */
  async run(cases: TestCase[], { got, ...options }: Options = {}): Promise<Run> {
    const onPaths = this.sites.some(({ sign }) => sign) ? this.go.onPaths({ testCase: cases[cases.length - 1] }) : [];
    const isWatchable = onPaths.length <= MOST_WATCHED_VALUES;
    const watch = { ...this.watch(), values: isWatchable ? onPaths : [], ...options };
    const limitShare = TRACING_MS / this.runner.callLimitMs;
    const trials = await this.program.run({ cases, watch, keepGoing: true, limitShare });
    return this.read(await this.program.examine(trials[trials.length - 1]), cases, isWatchable, got);
  }

  /** Each in an instance of its own, with no variables. A call that halts ends with the last step that is kept. */
  async runEach(cases: TestCase[], halts = true): Promise<Run[]> {
    const watch = { ...this.watch(), halts, isBrief: true };
    const trials = await this.program.run({ cases, watch, fresh: true, keepGoing: true });
    return trials.map((trial) => this.read(trial, [trial.testCase], false));
  }

  private read(trial: Trial, cases: TestCase[], isWatchable: boolean, got = trial.testCase[3]): Run {
    const { go, code, sites } = this;
    const recording = trial.recording ?? { steps: [], complete: false, sightings: [], sawAll: false };
    const read = recording.sightings.flatMap((sighting) => {
      const event = eventOf(sites[sighting.site], sighting, recording.steps);
      return event ? { sighting, event } : [];
    });
    const parting = go.find({
      testCase: trial.testCase,
      got: Math.max(-(2 ** 31), Math.min(got, 2 ** 31 - 1)),
      sites: this.goSites,
      events: read.map(({ event }) => event),
    });
    const events = read.map(({ sighting }) => sighting);
    const sawAll =
      recording.sawAll && trial.verdict !== "slow" && sites.length > 0 && (recording.complete || isWatchable);
    return { ...recording, sawAll, code, sites, trial, cases, got, parting, events };
  }

  private watch(): Watch {
    const { code, sites } = this;
    const tables = sites.flatMap(({ table }, i) => (table ? [[i, table.is("name") ? table.name : table.text]] : []));
    return {
      tables: Object.fromEntries(tables),
      lasting: sites.flatMap(({ kind }, i) => (READ_BY_GO.includes(kind) || kind === "tests" ? i : [])),
      values: [],
      fillers: fillersOf(code).map((loop) => code.linesOf(loop)),
    };
  }
}
