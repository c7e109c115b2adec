// A model of Node, where the judge runs. V8 removes a short array's first element
// for free, but moves all of a long one; other engines are quick either way.

/** From about here V8 keeps an array where it cannot trim it. */
const LONG = 16_384;
/** Some seconds of Node's time; docs/measurements.md has the rates. */
const MOST_MOVES = 1e10;
const REPORT_EVERY = 1e8;

export interface ArrayModel {
  reset(): void;
  moved(): number;
  exceeded(): boolean;
}

/** `report` hears of the count now and then, in case the call never returns. */
export function modelLongArrays(report: (moved: number) => void): ArrayModel {
  let moved = 0;
  let reported = 0;
  const count = (elements: number): void => {
    if (!(elements > LONG)) return;
    moved += elements;
    if (moved - reported >= REPORT_EVERY) {
      reported = moved;
      report(moved);
    }
    if (moved > MOST_MOVES) throw new RangeError("too many elements moved");
  };
  const { shift, unshift, splice } = Array.prototype;
  Object.assign(Array.prototype, {
    shift(this: unknown[]): unknown {
      count(this.length);
      return shift.call(this);
    },
    unshift(this: unknown[], ...items: unknown[]): number {
      count(this.length);
      return unshift.apply(this, items);
    },
    splice(this: unknown[], ...args: [number, number]): unknown[] {
      if (args[0] === 0) count(this.length - args[1]);
      return splice.apply(this, args);
    },
  });
  return {
    reset() {
      moved = reported = 0;
    },
    moved: () => moved,
    exceeded: () => moved > MOST_MOVES,
  };
}
