import {
  byValue,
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
  type TreeNode,
} from "#kit";
import { inSlices, requestFor } from "./slices.ts";

/** One search on one input. */
export interface Subject {
  traits: Traits;
  problem: Problem;
  costs: Costs;
  /** The search for whose sake the costs were lowered, if they were. */
  limit?: Traits;
  hidesSeen: boolean;
  /** The first and the last step that the setting `steps` allows. */
  steps?: Range;
}

type Range = [first: number, last: number];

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

/**
 * They share the input and the costs, which are all 1 unless one of them goes by costs.
 * A cost that one of them does not take is lowered.
 */
export function subjectsOf(screen: Screen, solved: Solved): Subject[] {
  const searches = searchesOf(screen.settings, screen.go.strategies());
  const [strictest] = searches.filter(({ weighted }) => weighted).sort((a, b) => byValue(a.maxCost, b.maxCost));
  let limit: Traits | undefined;
  const costs = costsOf(strictest ? screen.settings.costs : null, searches).map((text) => {
    const digits = orRefusal(() => screen.go.readInteger({ field: "costs", text }));
    // One that is no number stays, for the search to refuse.
    if (isRefusal(digits)) return text;
    if (!strictest || Number(digits) <= Number(strictest.maxCost)) return digits;
    limit = strictest;
    return strictest.maxCost;
  }) as Costs;
  const shared = { problem: problemOf(solved), costs, limit, hidesSeen: screen.hides("seen"), steps: stepsOf(screen) };
  return searches.map((traits) => ({ traits, ...shared }));
}

/** NaN where the text is no number. */
const numberIn = (go: Go, text: string): number => Number(orRefusal(() => go.readInteger({ field: "step", text })));

export const stepOf = ({ go, settings }: Screen): number => numberIn(go, settings.step || "0");

/** One number is one step. Undefined where the setting is no range. */
function stepsOf({ go, settings }: Screen): Range | undefined {
  const ends = settings.steps?.split(/[\p{Pd}−~～]|\.\./u).map((text) => numberIn(go, text));
  const [first, last = first, extra] = ends ?? [];
  return first <= last && extra === undefined ? [first, last] : undefined;
}

export const stepIn = (watched: Watched[]): number => Math.max(...watched.map(({ frame }) => frame.step));

export const lastStepOf = (watched: Watched[]): number =>
  Math.max(...watched.map(({ recording }) => recording.lastStep));

/** False also where the steps start after the runs have ended. */
export const hasSteps = (watched: Watched[]): boolean => (watched[0].steps?.[0] ?? Infinity) <= lastStepOf(watched);

export function rangeOf(watched: Watched[]): Range {
  const [first, last] = (hasSteps(watched) && watched[0].steps) || [0, Infinity];
  return [first, Math.max(first, Math.min(last, lastStepOf(watched)))];
}

/** The first step stands in for one outside the range. */
export function positionIn(watched: Watched[], step: number): number {
  const [first, last] = watched.length > 0 ? rangeOf(watched) : [0, 0];
  return step >= first && step <= last ? step : first;
}

export const hasEnded = ({ frame, recording }: Watched): boolean => frame.step === recording.lastStep;

/** What comes after the last step on show needs no room. The nodes are in the order of their pushes. */
const treeUntil = (tree: TreeNode[], last = Infinity): TreeNode[] =>
  tree
    .filter(({ pushedAt }) => pushedAt <= last)
    .map((node) => (node.takenAt > last ? { ...node, takenAt: -1 } : node));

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
      recording: { ...recording, tree: treeUntil(recording.tree, subject.steps?.[1]) },
      frame: go.seek({ ...request, step: at(recording) }),
    });
    return inSlices(go, "record", request, signal, show, progress);
  };
  const watched: Watched[] = [];
  for (const subject of subjects)
    watched.push(await seek(subject, ({ lastStep }) => (step >= 0 ? Math.min(step, lastStep) : 0)));
  const position = positionIn(watched, step);
  return position === step ? watched : watch(go, subjects, position, signal);
}
