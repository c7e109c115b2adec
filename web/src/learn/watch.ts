import {
  type Costs,
  costsOf,
  type Frame,
  type Go,
  isRefusal,
  orRefusal,
  type Problem,
  problemOf,
  type Recording,
  type Screen,
  type Settings,
  type Solved,
  strategyOf,
  type Traits,
} from "#kit";
import { inSlices, requestFor } from "./slices.ts";

/** One search on one input. */
export interface Subject {
  traits: Traits;
  problem: Problem;
  costs: Costs;
}

/** And one step of it. */
export interface Watched extends Subject {
  recording: Recording;
  frame: Frame;
}

/** The search that the settings name, and the one beside it if there is one. */
export function searchesOf({ strategy, versus }: Settings, all: Traits[]): Traits[] {
  const ids = [strategyOf(strategy) ?? "bfs", versus && strategyOf(versus)];
  return ids.flatMap((id) => all.find((traits) => traits.id === id) ?? []);
}

/** They share the input and the costs. */
export function subjectsOf(screen: Screen, solved: Solved): Subject[] {
  const searches = searchesOf(screen.settings, screen.go.strategies());
  // As plain digits. One that is no number stays, for the search to refuse.
  const costs = costsOf(screen.settings.costs, searches).map((text) => {
    const digits = orRefusal(() => screen.go.readInteger({ field: "costs", text }));
    return isRefusal(digits) ? text : digits;
  }) as Costs;
  return searches.map((traits) => ({ traits, problem: problemOf(solved), costs }));
}

/** NaN where the setting is no number. */
export function stepOf({ go, settings }: Screen): number {
  return Number(orRefusal(() => go.readInteger({ field: "step", text: settings.step || "0" })));
}

export const stepIn = (watched: Watched[]): number => Math.max(...watched.map(({ frame }) => frame.step));

export const lastStepOf = (watched: Pick<Watched, "recording">[]): number =>
  Math.max(...watched.map(({ recording }) => recording.lastStep));

/** Step 0 stands in for one that the runs do not have. */
export const positionIn = (watched: Pick<Watched, "recording">[], step: number): number =>
  step >= 0 && step <= lastStepOf(watched) ? step : 0;

export const hasEnded = ({ frame, recording }: Watched): boolean => frame.step === recording.lastStep;

/** Two searches share the step, and the shorter waits at its end. */
export async function watch(
  go: Go,
  subjects: Subject[],
  step: number,
  signal: AbortSignal,
  progress: (share: number) => void = () => {},
): Promise<Watched[]> {
  const seek = async (subject: Subject, at: (recording: Recording) => number): Promise<Watched> => {
    const request = requestFor(subject.traits, subject.problem, subject.costs);
    const show = (recording: Recording): Watched => ({
      ...subject,
      recording,
      frame: go.seek({ ...request, step: at(recording) }),
    });
    return inSlices(go, "record", request, signal, show, progress);
  };
  const watched: Watched[] = [];
  for (const subject of subjects)
    watched.push(await seek(subject, ({ lastStep }) => (step >= 0 ? Math.min(step, lastStep) : 0)));
  return step > lastStepOf(watched) ? watch(go, subjects, 0, signal) : watched;
}
