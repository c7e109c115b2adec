// The worker's side of a runner, for any language.

import type { TestCase } from "../../engine/methods.ts";
import { type Files, unpack } from "../../load/archive.ts";
import { answerPage } from "./port.ts";
import type { Batch, Count, Counter, Finding, Outcome, PageMessage, WorkerMessage } from "./types.ts";

const MOST_OUTPUT = 4000;

export interface Services {
  /** Returns false once no more output is wanted. */
  print(text: string): boolean;
  /** The page answers this by ending the worker. */
  counted(count: Count): void;
}

export type Solution = (x: number, y: number, n: number) => Omit<Outcome, "verdict"> & Partial<Outcome>;
/** Makes a new instance of the program, or says why it cannot be called. */
export type Load<Program> = (program: Program, counters: Counter[]) => Solution | Finding;

// The program may overwrite any global, by accident as well.
const now = performance.now.bind(performance);

/** A solution that returns no verdict has returned `got`. */
export function serve<Program>(
  start: (files: Files, services: Services) => Promise<Load<Program>> | Load<Program>,
): void {
  answerPage<PageMessage<Program>, WorkerMessage>((send) => {
    let load: Load<Program>;
    let outputLeft = MOST_OUTPUT;
    const services: Services = {
      print(text) {
        if (outputLeft > 0)
          send({ type: "output", text: text.length < outputLeft ? text : `${text.slice(0, outputLeft)}…` });
        outputLeft -= text.length;
        return outputLeft > 0;
      },
      counted: (count) => send({ type: "counted", count }),
    };

    function run(program: Program, counters: Counter[], { cases, millis = Infinity, fresh, keepGoing }: Batch): void {
      const started = now();
      outputLeft = MOST_OUTPUT;
      let solution: Solution | Finding | undefined;
      for (const testCase of cases) {
        if (fresh || !solution) {
          send({ type: "loading" });
          solution = load(program, counters);
          send(typeof solution === "function" ? { type: "loaded" } : { type: "unusable", finding: solution });
        }
        if (typeof solution !== "function") return;
        const verdict = call(solution, testCase);
        if (verdict === "undecided" || (verdict !== "pass" && !keepGoing) || now() - started > millis) break;
      }
      send({ type: "done" });
    }

    function call(solution: Solution, testCase: TestCase): Outcome["verdict"] {
      const started = now();
      const outcome = solution(testCase[0], testCase[1], testCase[2]);
      const verdict = outcome.verdict ?? (outcome.got === testCase[3] ? "pass" : "wrong");
      send({ type: "trial", trial: { ...outcome, verdict, testCase, ms: now() - started } });
      return verdict;
    }

    return async (message) => {
      try {
        if (message.type === "run") return run(message.program, message.counters, message.batch);
        load = await start(message.archive ? unpack(message.archive) : {}, services);
        send({ type: "started" });
      } catch (error) {
        send({ type: "broken", message: String(error) });
      }
    };
  });
}

/** Node has none of these. They could flood the frame, outlive the clock or end the worker unseen. */
export function hideWorkerPowers(): void {
  for (const name of ["postMessage", "Worker", "close"]) Reflect.set(globalThis, name, undefined);
}

/** A runtime's own script stands before this one, and fetches its files by name. */
export function answerFetchFrom(files: Files): void {
  globalThis.fetch = async (address) => {
    const name = String(address).replace(/.*\//, "");
    if (!Object.hasOwn(files, name)) throw new TypeError("Checked code has no network.");
    return new Response(files[name] as Uint8Array<ArrayBuffer>, { headers: { "content-type": "application/wasm" } });
  };
}
