// When each thing happens in the search of a traced run. The drawing and the sentences both read it.

import type { OwnNode } from "#kit";
import type { Deed, OwnSearch, Trace, TracedMove } from "../../checker/index.ts";
import { depthsOf } from "../../learn/scene/tree-layout.ts";

/** A move that is not kept led outside x to y, or to a value that was kept before, or to any other. */
export type Fate = "kept" | "outside" | "seen" | "dropped" | "open";

export interface StoryNode extends OwnNode {
  text: string;
  /** "open" also stands for a value of the shortest path that the run did not make. */
  fate: Fate;
  /** The step of the line that made it, and the first in which the run went on from it. */
  madeAt: number;
  takenAt: number;
  /** The finding is about the move to it. */
  isMissed: boolean;
  /** It is a quotient that was rounded down. */
  isRounded: boolean;
  /** It has its place from the start, since the shortest path runs through it or hangs under it. */
  isAhead: boolean;
  depth: number;
}

/** `isStray` says that the move is not in the tree, as in a table: the root does not lead to its value. */
export type StoryDeed = Deed & { move: TracedMove; fate: Fate; isStray: boolean };

export interface Story {
  trace: Trace;
  backward: boolean;
  nodes: StoryNode[];
  /** By step. */
  deeds: Map<number, StoryDeed[]>;
  /** The steps in which a move is kept or dropped, ascending. */
  stops: number[];
  /** The container that the search goes on from. */
  frontier?: string;
  hasStrays: boolean;
}

export const isHarmless = ({ fate, onPath }: StoryNode): boolean => !onPath && (fate === "outside" || fate === "seen");

export const valueText = (value: number): string => String(Number(value.toFixed(1)));

/** Of marking a value and queueing it, the queueing. */
const mainDeed = ({ deeds }: TracedMove): Deed =>
  deeds.findLast(({ way }) => way === "stores" || way === "calls") ??
  deeds.find(({ way }) => way === "writes") ??
  deeds[1] ??
  deeds[0];

function fatesOf({ complete, testCase: [x, y] }: Trace, moves: TracedMove[], tree: OwnNode[]): Fate[] {
  // Where the steps were cut off, the calls in progress and the last level may still keep their results.
  const lastKeeping = Math.max(...moves.map(({ deeds }) => deeds[1]?.step ?? 0));
  const inProgress = new Set<number>();
  for (let node = tree.findLast(({ move }) => move >= 0); node && node.move >= 0; node = tree[node.parent])
    inProgress.add(moves[node.move].turn);
  const kept = new Set<number>();
  return moves.map(({ to, deeds: [{ step }, keeping], turn }) => {
    if (keeping && kept.add(to)) return "kept";
    if (!complete && (step >= lastKeeping || inProgress.has(turn))) return "open";
    if (to < x || to > y) return "outside";
    return kept.has(to) ? "seen" : "dropped";
  });
}

function tell(trace: Trace, { moves, tree, backward }: OwnSearch): Story {
  const fates = fatesOf(trace, moves, tree);
  const missed = trace.path[trace.missed ?? -1];
  const depths = depthsOf(tree);
  const nodes = tree.map((node, i): StoryNode => {
    const move = moves[node.move];
    const fate = node.parent < 0 ? "kept" : (fates[node.move] ?? "open");
    const ends = [node.value, tree[node.parent]?.value];
    return {
      ...node,
      text: valueText(move?.rounded ? move.to : node.value),
      fate,
      madeAt: node.parent < 0 ? 0 : fate === "open" ? Infinity : mainDeed(move).step,
      takenAt: Infinity,
      isAhead: node.onPath,
      depth: depths[i],
      isRounded: fate === "kept" && !!move?.rounded,
      isMissed: node.onPath && fate !== "kept" && ends.includes(missed?.from) && ends.includes(missed?.to),
    };
  });
  for (const { parent, move } of nodes.filter((node) => node.move >= 0)) {
    nodes[parent].takenAt = Math.min(nodes[parent].takenAt, moves[move].deeds[0].step);
    nodes[parent].madeAt = Math.min(nodes[parent].madeAt, nodes[parent].takenAt);
  }
  for (const { parent, isAhead } of nodes.slice(1).reverse()) nodes[parent].isAhead ||= isAhead;
  const deeds: Story["deeds"] = new Map();
  const drawn = new Set(nodes.map(({ move }) => move));
  for (const [i, move] of moves.entries()) {
    const told = { move, fate: fates[i], isStray: tree.length > 0 && !drawn.has(i) };
    // One line may both read and write a cell, and one sentence is enough for it.
    const byStep = new Map([...move.deeds, mainDeed(move)].map((deed) => [deed.step, deed]));
    for (const [step, deed] of byStep) deeds.set(step, [...(deeds.get(step) ?? []), { ...deed, ...told }]);
  }
  const stops = [...new Set(moves.map((move) => mainDeed(move).step))].sort((a, b) => a - b);
  const frontier = moves.map(mainDeed).find(({ holder }) => holder)?.holder;
  const hasStrays = moves.some((_, i) => !drawn.has(i));
  return { trace, backward, nodes, deeds, stops, frontier, hasStrays };
}

/** The report is drawn again at each step of the stepper. */
const stories = new WeakMap<Trace, Story>();

/** Undefined where the trace cannot see the program's moves. */
export function storyOf(trace: Trace): Story | undefined {
  if (trace.search && !stories.has(trace)) stories.set(trace, tell(trace, trace.search));
  return stories.get(trace);
}
