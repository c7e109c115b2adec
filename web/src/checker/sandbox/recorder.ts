// In a worker: writes down what a watched call does, and ends one that is out of fuel. Every language reports here.

import type { TestCase } from "../../engine/methods.ts";
import { MOST_STEPS, PARTS, type Recording, type Shown, type Step, type Watch } from "../report/index.ts";

export const MOST_CELLS = 48;
const LONGEST_CELL = 60;
/** Of a loop that only fills a table, the first steps are kept. One that outlasts any table counts again. */
const FILLING = { kept: 6, most: 12e6 };
const MOST_SIGHTINGS = 100_000;
/** After the last step, a site is heard this often on one value. */
const MOST_REPEATS = 20;

/** A container as its language reports it. A map has `keys`, and a list that is shown in part has `indexes`. */
export interface Container {
  open: string;
  close: string;
  size: number;
  items: string[];
  isList?: boolean;
  indexes?: number[];
  keys?: string[];
  /** What stands between a key and its value. */
  link?: string;
}

export function textOf({ open, close, size, items, indexes, keys, link }: Container): string {
  const parts = items.map((item, i) => {
    if (keys) return keys[i] + link + item;
    return indexes && indexes[i] !== (indexes[i - 1] ?? -1) + 1 ? `…, ${item}` : item;
  });
  const isCut = indexes ? indexes.at(-1) !== size - 1 : items.length < size;
  return open + [...parts, ...(isCut ? ["…"] : [])].join(", ") + close;
}

const clipped = (text: string): string => (text.length > LONGEST_CELL ? `${text.slice(0, LONGEST_CELL)}…` : text);
const upTo = (count: number): number[] => Array.from({ length: count }, (_, i) => i);

/** Thrown through the program to end its call. */
const HALT = new Error("The call was halted.");

export class Recorder {
  watch?: Watch;
  /** It ran out of fuel, or a watch that halts has all its steps. */
  isHalted = false;
  private recording?: Recording;
  private y = 0;
  private fuel = Infinity;
  private depth = 0;
  private enters = false;
  private filled = 0;
  private taken = 0;
  /** The step that gets the variables. */
  private current?: Step;
  /** By line: the latest step after a gap that got all its variables. On a full stack, reading them may fail too. */
  private whole: Step[] = [];
  /** By site. */
  private turns: number[] = [];
  private parts: (number | undefined)[][] = [];
  private lasting = new Set<number>();
  private values = new Set<number>();
  private repeats = new Map<number, number>();
  /** By table, the latest last. */
  private touched = new Map<string, Set<number>>();
  private latest = new Map<string, Shown>();

  /** `send` gets the recording as the call ends, and also at its last step, since the clock may end it. */
  constructor(private readonly send: (recording: Recording) => void) {}

  begin([, y]: TestCase, watch?: Watch, fuel = Infinity): void {
    [this.watch, this.y, this.fuel, this.isHalted] = [watch, y, fuel, false];
    if (!watch) return;
    this.recording = { steps: [], complete: true, sightings: [], sawAll: true };
    [this.depth, this.filled, this.taken, this.parts, this.turns, this.whole] = [0, 0, 0, [], [], []];
    [this.lasting, this.values] = [new Set(watch.lasting), new Set(watch.values)];
    [this.repeats, this.touched, this.latest] = [new Map(), new Map(), new Map()];
  }

  end(): void {
    const { last } = this.recording ?? {};
    if (this.recording) this.send({ ...this.recording, last: last && (this.whole[last.line] ?? last) });
    [this.recording, this.watch, this.fuel] = [undefined, undefined, Infinity];
  }

  /** Steps are not being kept just now. */
  get isSkipping(): boolean {
    return !this.recording?.complete || this.filled > FILLING.kept;
  }

  /** A loop goes round, or a function starts. */
  tick(): void {
    if (--this.fuel < 0) this.halt();
  }

  enter(depth = this.depth + 1): void {
    [this.depth, this.enters] = [depth, true];
  }

  leave(depth = this.depth - 1): void {
    this.depth = depth;
  }

  /** Returns true if it wants that step's variables. With `unlessThere`, a line does not follow itself. */
  step(line: number, unlessThere = false): boolean {
    const { recording, watch, depth, enters } = this;
    if (this.isHalted) this.halt();
    if (!recording || !watch) return false;
    const { steps } = recording;
    const last = steps[steps.length - 1];
    if (unlessThere && recording.complete && last?.line === line && last.depth === depth) return false;
    recording.stepsTaken = ++this.taken;
    const isFilling = recording.complete && watch.fillers.some(([first, end]) => first <= line && line <= end);
    this.filled = isFilling ? this.filled + 1 : 0;
    if (!recording.complete || (this.filled > FILLING.kept && this.filled < FILLING.most))
      return this.taken > (watch.lastAfter ?? Infinity) && this.keepAsLast(line);
    if (steps.length === MOST_STEPS) {
      recording.complete = false;
      if (watch.halts) this.halt();
      this.send({ ...recording, sawAll: false });
      return this.step(line);
    }
    this.current = { line, depth: Math.max(1, depth), enters, variables: [] };
    steps.push(this.current);
    [this.enters, recording.stepsTaken, recording.last] = [false, undefined, undefined];
    return !watch.isBrief;
  }

  keepAsLast(line: number): true {
    this.current = { line, depth: Math.max(1, this.depth), enters: true, isAfterGap: true, variables: [] };
    if (this.recording) this.recording.last = this.current;
    return true;
  }

  /** Of the latest step. */
  variable(name: string, value: string | Container): void {
    const text = typeof value === "string" ? value : textOf({ ...value, items: value.items.map(clipped) });
    let shown = this.latest.get(name);
    if (typeof value === "string") shown = shown?.text === text ? shown : { text };
    else if (shown?.text !== text || shown.size !== value.size || value.indexes) {
      const isTable = value.isList && this.isTable(name);
      const keyAt = (i: number): string | undefined =>
        value.keys?.[i] ?? (isTable ? String(value.indexes?.[i] ?? i) : undefined);
      shown = { text, size: value.size, cells: value.items.map((item, i) => ({ key: keyAt(i), text: clipped(item) })) };
    }
    this.latest.set(name, shown);
    const { current } = this;
    const count = current?.variables.push([name, shown]) ?? 0;
    if (current?.isAfterGap && count >= (this.whole[current.line]?.variables.length ?? 0))
      this.whole[current.line] = current;
  }

  /** Which cells to show of a list that has too many: those up to y, and those that were touched. */
  indexes(name: string, size: number): number[] {
    const touched = [...(this.touched.get(name) ?? [])].filter((index) => index < size);
    if (!this.isTable(name)) return upTo(MOST_CELLS);
    // Which cells were touched last is not known after a gap.
    if (this.current?.isAfterGap) return upTo(16).map((i) => (i < 8 ? i : size - 16 + i));
    const first = upTo(this.y < MOST_CELLS ? this.y + 1 : touched.length > 0 ? 0 : 8);
    return [...new Set([...first, ...(this.y < size ? [this.y] : []), ...touched.reverse()])]
      .slice(0, MOST_CELLS)
      .sort((a, b) => a - b);
  }

  /** Returns true if the value is to be flipped. */
  see(id: number, value: number, isMember = false): boolean {
    const { recording, watch } = this;
    if (!recording || !watch) return false;
    const site = Math.floor(id / PARTS);
    if (watch.tables[site] && !isMember) recording.index = { site, value };
    if (!recording.complete && !this.lasting.has(site)) return false;
    this.parts[site] ??= [];
    const parts = this.parts[site];
    if (id % PARTS > 0) {
      parts[(id % PARTS) - 1] = value;
      return false;
    }
    if (parts.length > 0) this.parts[site] = [];
    const turn = (this.turns[site] ?? 0) + Number(!isMember);
    this.turns[site] = turn;
    if (recording.complete) this.touch(watch.tables[site], value);
    const step = recording.complete ? recording.steps.length - 1 : undefined;
    if (recording.complete || this.isWorthKeeping(site, value, parts)) {
      if (recording.sightings.length === MOST_SIGHTINGS) recording.sawAll = false;
      else recording.sightings.push({ site, value, parts: [...parts], isMember, step, turn });
    }
    return site === watch.flip?.site && watch.flip.turns[0] <= turn && turn <= watch.flip.turns[1];
  }

  private isWorthKeeping(site: number, value: number, parts: (number | undefined)[]): boolean {
    const { values, repeats } = this;
    const isNew = (seen: number | undefined, part: number): boolean => {
      if (seen === undefined || !values.has(seen)) return false;
      const key = (site * PARTS + part) * 2 ** 21 + seen;
      repeats.set(key, (repeats.get(key) ?? 0) + 1);
      return (repeats.get(key) as number) <= MOST_REPEATS;
    };
    return isNew(value, 0) || parts.some((seen, i) => isNew(seen, i + 1));
  }

  private isTable(name: string): boolean {
    return Object.values(this.watch?.tables ?? {}).includes(name);
  }

  private touch(table: string | undefined, index: number): void {
    if (table === undefined || !Number.isInteger(index) || index < 0) return;
    const touched = this.touched.get(table) ?? new Set();
    this.touched.set(table, touched);
    touched.delete(index);
    touched.add(index);
    if (touched.size > MOST_CELLS) touched.delete(touched.values().next().value as number);
  }

  private halt(): never {
    this.isHalted = true;
    throw HALT;
  }
}
