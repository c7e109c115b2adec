import {
  type Costs,
  costsOf,
  type Frame,
  type Go,
  orRefusal,
  type Problem,
  problemOf,
  type Recording,
  type Screen,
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
export function subjectsOf({ go, settings }: Screen, solved: Solved): Subject[] {
  const all = go.strategies();
  const ids = [
    strategyOf(settings.strategy) ?? "bfs",
    ...(settings.versus ? [strategyOf(settings.versus) ?? []].flat() : []),
  ];
  return ids.map((id) => ({
    traits: all.find((traits) => traits.id === id) as Traits,
    problem: problemOf(solved),
    costs: costsOf(settings.costs, id),
  }));
}

/** NaN where the setting is no number. */
export function stepOf({ go, settings }: Screen): number {
  return Number(orRefusal(() => go.readInteger({ field: "step", text: settings.step || "0" })));
}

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
