// Runs in the sandbox's worker, after the checked program. That stands on the
// first lines of the same script, so its line numbers are its own.

import { format, inspect } from "node-inspect-extracted";
import { ALLOCATION, type Crash, NO_SOLUTION, overAllocated, type Undecided } from "../../report/index.ts";
import { type Returned, serve } from "../../sandbox/serve.ts";
import { removeWorkerGlobals } from "./globals.ts";
import { Missing, nodeGlobals } from "./node.ts";
import { Queue } from "./queue.ts";
import { watchers } from "./watchers.ts";

const scope = globalThis as unknown as Record<string, unknown>;
const { variants, lines } = scope.minopsProgram as { variants: (() => unknown)[]; lines: number };
// The program may overwrite any global, by accident as well.
const { keys, assign } = Object;
const { isArray } = Array;

/** What a cell of a plain array takes in Node. */
const CELL_BYTES = 8;
/** An array of more cells takes no room until it is filled. */
const LONGEST_DENSE = 2 ** 25;

const BRIEFLY = { depth: 1, maxArrayLength: 20, breakLength: Infinity, compact: true, customInspect: false };

class OverAllocated extends Error {}

/** Since the program began to load, or its latest call began. */
let allocated = 0;

function counted<T>(array: T, longest: number): T {
  const { length = 0, byteLength = CELL_BYTES * length } = (array ?? {}) as Partial<Uint8Array>;
  if (length < ALLOCATION.shortest || length > longest || typeof array === "string") return array;
  allocated += byteLength;
  if (allocated > ALLOCATION.mostBytes) throw new OverAllocated();
  return array;
}

const ALLOCATORS = {
  minopsMade: <T>(array: T): T => counted(array, LONGEST_DENSE),
  minopsFilling: <T>(array: T): T => counted(array, Infinity),
};

/** Any value as short text, without walking all of a huge one. */
const describe = (value: unknown): string =>
  (typeof value === "string" ? JSON.stringify(value.slice(0, 200)) : inspect(value, BRIEFLY)).slice(0, 200);

function failure(thrown: unknown): Crash | Undecided {
  if (thrown instanceof Missing) return { verdict: "undecided", obstacle: "module", message: thrown.message };
  if (!(thrown instanceof Error))
    return { verdict: "crash", message: describe(thrown), error: thrown === "out of memory" ? "memory" : undefined };
  const frames = Array.from(String(thrown.stack).matchAll(/blob:\S*?:(\d+):\d+/g), (match) => Number(match[1]));
  // A message may quote a call that we have put around the program's own expression.
  const message = `${thrown.name}: ${thrown.message}`.slice(0, 300).replace(/minops\w+\(\.\.\.\)/g, "(…)");
  const tooDeep = /^(RangeError: Maximum call stack|InternalError: too much recursion)/.test(message);
  const tooLarge = /Invalid array length|maximum size|out of memory|allocation/i.test(message);
  const inProgram = frames.filter((line) => line <= lines);
  if (thrown instanceof OverAllocated) return overAllocated(inProgram[0]);
  // Spreading a long array into a call overflows the stack too, with no recursion.
  const error = tooDeep && inProgram.length >= 8 ? "recursion" : tooLarge ? "memory" : undefined;
  return { verdict: "crash", message, line: error === "recursion" ? commonest(inProgram) : inProgram[0], error };
}

/** The stack may run out anywhere, but the line that recurses fills it. */
function commonest(frames: number[]): number {
  const times = (line: number): number => frames.filter((other) => other === line).length;
  return [...frames].sort((a, b) => times(b) - times(a) || a - b)[0];
}

function returned(got: unknown): Returned {
  const gotText = describe(got);
  const sendable =
    got === null ||
    /^(number|bigint|boolean|undefined)$/.test(typeof got) ||
    (typeof got === "string" && got.length < 200);
  return { got: sendable ? got : gotText, gotText };
}

serve<undefined>((_files, services) => {
  let printing = true;
  let calling = false;
  const { counters } = services;
  const print = (...values: unknown[]): void => {
    if (printing) printing = services.print(`${format(...values)}\n`);
  };
  const count = <T>(site: number, subject: T): T => {
    if (typeof subject === "number") counters.value(site, subject);
    else if (isArray(subject) || subject instanceof Queue) counters.list(site, subject.length);
    return subject;
  };
  for (const name of keys(console))
    assign(console, { [name]: /^(log|info|warn|error|debug|dir|table)$/.test(name) ? print : () => {} });
  removeWorkerGlobals();
  assign(
    scope,
    { minopsCount: count, minopsMoves: count, minopsQueue: Queue },
    ALLOCATORS,
    watchers(services.recorder),
  );
  Error.stackTraceLimit = 40;
  const ownGlobals = new Set(keys(scope));

  return (_code, _limits, { variant = 0 }) => {
    for (const name of keys(scope)) if (!ownGlobals.has(name)) delete scope[name];
    const globals = nodeGlobals(services.print, () => calling);
    assign(scope, globals);
    [printing, calling, allocated] = [true, false, 0];
    try {
      const evaluate = variants[variant];
      const declared = evaluate();
      const { exports } = globals.module as { exports?: Record<string, unknown> };
      const solution = [declared, exports, exports?.solution, exports?.default].find(
        (value) => typeof value === "function",
      );
      if (typeof solution !== "function") return NO_SOLUTION;
      return (x, y, n) => {
        [calling, allocated] = [true, 0];
        try {
          return returned(solution(x, y, n));
        } catch (error) {
          return failure(error);
        }
      };
    } catch (error) {
      return failure(error);
    }
  };
});
