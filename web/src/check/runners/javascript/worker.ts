// Runs in the sandbox's worker, after the checked program. That stands on the
// first lines of the same script, so its line numbers are its own.

import type { TestCase } from "../../engine/methods.ts";
import { describe } from "./describe.ts";
import { modelLongArrays } from "./long-arrays.ts";
import { type Batch, CALL_LIMIT_MS, type Trial, type WorkerMessage } from "./types.ts";

type Solution = (x: number, y: number, n: number) => unknown;

const MOST_OUTPUT = 4000;

const scope = globalThis as unknown as Record<string, unknown>;
const { evaluate, lines } = scope.minopsProgram as { evaluate(): unknown; lines: number };
// The program may overwrite any global, by accident as well.
const now = performance.now.bind(performance);
const { keys } = Object;
let send: (message: WorkerMessage) => void;
let solution: Solution | undefined;
let outputLeft = MOST_OUTPUT;

const arrays = modelLongArrays((moved) => send({ type: "moved", moved }));

function print(...values: unknown[]): void {
  if (outputLeft <= 0) return;
  const text = `${values.map((value) => (typeof value === "string" ? value : describe(value))).join(" ")}\n`;
  send({ type: "output", text: text.length < outputLeft ? text : `${text.slice(0, outputLeft)}…` });
  outputLeft -= text.length;
}

for (const name of keys(console))
  Object.assign(console, { [name]: /^(log|info|warn|error|debug|dir|table)$/.test(name) ? print : () => {} });
// Node has none of these. They could flood the frame, outlive the clock or end the worker unseen.
for (const name of ["minopsProgram", "postMessage", "Worker", "close"]) scope[name] = undefined;
const ownGlobals = new Set(keys(scope));

function failure(error: unknown): { message: string; line?: number } {
  if (!(error instanceof Error)) return { message: describe(error) };
  const frames = Array.from(String(error.stack).matchAll(/blob:\S*?:(\d+):\d+/g), (match) => Number(match[1]));
  return { message: `${error.name}: ${error.message}`.slice(0, 300), line: frames.find((line) => line <= lines) };
}

function load(): Solution | undefined {
  send({ type: "loading" });
  for (const name of keys(scope)) if (!ownGlobals.has(name)) delete scope[name];
  const module = { exports: {} as Record<string, unknown> };
  const require = (name: string): never => {
    throw new Error(`Cannot load "${name}": checked code has no modules`);
  };
  Object.assign(scope, { module, exports: module.exports, require, global: scope });
  try {
    arrays.reset();
    const found = [evaluate(), module.exports, module.exports?.solution, module.exports?.default].find(
      (value) => typeof value === "function",
    );
    send(found ? { type: "loaded" } : { type: "unusable", missing: true });
    return found as Solution | undefined;
  } catch (error) {
    send({ type: "unusable", ...failure(error) });
    return undefined;
  }
}

function callOnce(run: Solution, testCase: TestCase): Trial {
  arrays.reset();
  const started = now();
  let outcome: Omit<Trial, "testCase" | "ms">;
  try {
    const got = run(testCase[0], testCase[1], testCase[2]);
    if (got === testCase[3]) outcome = { verdict: "pass", got };
    else {
      const gotText = describe(got);
      const sendable =
        got === null ||
        /^(number|bigint|boolean|undefined)$/.test(typeof got) ||
        (typeof got === "string" && got.length < 200);
      outcome = { verdict: "wrong", got: sendable ? got : gotText, gotText };
    }
  } catch (error) {
    outcome = { verdict: "crash", ...failure(error) };
  }
  const ms = now() - started;
  if (ms > CALL_LIMIT_MS || arrays.exceeded()) outcome = { verdict: "slow" };
  return { ...outcome, testCase, ms, moved: arrays.moved() };
}

function runBatch({ cases, millis, fresh, keepGoing }: Batch): void {
  const started = now();
  for (const testCase of cases) {
    if (fresh || !solution) solution = load();
    if (!solution) return;
    const trial = callOnce(solution, testCase);
    send({ type: "trial", trial });
    if (trial.verdict === "slow" || (trial.verdict !== "pass" && !keepGoing) || now() - started > millis) break;
  }
  send({ type: "done" });
}

addEventListener(
  "message",
  ({ ports: [port] }) => {
    send = port.postMessage.bind(port);
    port.onmessage = ({ data }) => runBatch(data);
  },
  { once: true },
);
