// A browser's stack is shallower than the JDK's. So past some depth the program's methods run as generators, whose
// frames are on the heap. That measures the depth which the program needs.

import type { Machine, Method, Value } from "./interfaces.ts";

/** Every browser's stack holds this many frames of an ordinary method. */
const ON_THE_STACK = 600;
/**
 * The JDK's stack of 1 MB holds the first depth of any ordinary method. The second is more than 2 MB hold, as on Arm,
 * at the 16 bytes of the smallest frame. Between them, it depends on what the JDK has compiled by then.
 */
export const JDK_DEPTH = { safe: 5000, overflowing: 140_000 };

export class Recursion {
  /** Of the program's own calls. */
  depth = 0;
  /** The most that `depth` has been, once it is past what the browser's stack takes. */
  deepest = 0;
  /** Every frame of a traced call has a handler. An overflow passes them by, or it would take too long. */
  isTraced = false;

  constructor(private readonly machine: Machine) {}

  get isDeep(): boolean {
    return this.depth >= ON_THE_STACK;
  }

  /** Runs that call, and those that it makes in turn, in one loop. */
  goOn(first: Method, firstArgs: Value[]): Value {
    const base = this.depth;
    const [methods, frames] = [[first], [first.frame(firstArgs)]];
    let result: Value = null;
    let thrown: unknown;
    try {
      while (frames.length > 0) {
        this.depth = base + frames.length;
        this.deepest = Math.max(this.deepest, this.depth);
        const frame = frames[frames.length - 1];
        let isOver = true;
        try {
          const next: IteratorResult<[Method, Value[]], Value> = thrown ? frame.throw(thrown) : frame.next(result);
          thrown = undefined;
          isOver = !!next.done;
          if (next.done) result = next.value;
          else if (this.depth >= JDK_DEPTH.overflowing) thrown = this.machine.exception("java/lang/StackOverflowError");
          else if (!next.value[0].owner.isOwn || !next.value[0].body) result = next.value[0].run(...next.value[1]);
          else {
            frames.push(next.value[0].frame(next.value[1]));
            methods.push(next.value[0]);
          }
        } catch (error) {
          thrown = error;
        }
        // To throw through each of 100,000 frames that cannot catch would take a second.
        const passesAll = this.isTraced && this.deepest >= JDK_DEPTH.overflowing;
        for (; isOver && frames.length > 0; isOver = !!thrown && (passesAll || !methods.at(-1)?.catches)) {
          frames.pop();
          methods.pop();
        }
      }
    } finally {
      this.depth = base;
    }
    if (thrown) throw thrown;
    return result;
  }
}
