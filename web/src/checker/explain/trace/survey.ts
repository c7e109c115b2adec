// Watches a program on a few small inputs, from which Go reads its approach.

import type { Approach, Observation, TestCase, WatchedCall } from "../../../engine/methods.ts";
import { type Code, miniatureOf } from "../../program/index.ts";
import { observationOf } from "../causes/evidence.ts";
import { eventOf, type Run, type Tracer } from "./tracer.ts";

/** The numbers of a larger input would make no plain example. */
const SMALL_Y = 100;
/** The order shows long before a call that repeats itself ends. */
const MOST_EVENTS = 1500;

/** Some approaches show only with the program's results on Go's probes. */
export type Survey = (probed: Observation[]) => Approach | undefined;

export const callOf = ({ trial, sites, events, steps }: Run): WatchedCall => ({
  observation: observationOf(trial),
  events: events.slice(0, MOST_EVENTS).flatMap((one) => eventOf(sites[one.site], one, steps) ?? []),
});

/** `tracer` is that of `code`, unless the code is another. Throws Unusable. */
export async function surveyOf(tracer: Tracer, code: Code, failing: TestCase): Promise<Survey> {
  const { go } = tracer;
  // A sweep of a million cells would use up the steps before its next move.
  const small = code.with(miniatureOf(code) ?? code.source);
  const [own, cases] = [failing[1] <= SMALL_Y ? [failing] : [], go.survey()];
  const smallTracer = small === tracer.code ? tracer : await tracer.with(small);
  const calls = (await smallTracer.runEach([...own, ...cases])).map(callOf);
  const seen = { sites: smallTracer.goSites, failing: calls.slice(0, own.length), surveyed: calls.slice(own.length) };
  return (probed) => go.approach({ ...seen, probed }).approach ?? undefined;
}
