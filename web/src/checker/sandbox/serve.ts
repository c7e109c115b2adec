// The worker's side of the sandbox, for any language.

import type { TestCase } from "../../engine/methods.ts";
import { type Files, unpack } from "../../load/archive.ts";
import type { Crash, Note, Outcome, Slow, Trial, Undecided, Unusable } from "../report/index.ts";
import { TINY_Y } from "../report/index.ts";
import { Counters } from "./counters.ts";
import { answerPage } from "./port.ts";
import type { Batch, Counter, PageMessage, WorkerMessage } from "./protocol.ts";
import { Recorder } from "./recorder.ts";

const MOST_OUTPUT = 4000;
const MOST_PRINTED = 100;
const GROUP_MS = 10;

export interface Services {
  /** Returns false once no more output is wanted. */
  print(text: string): boolean;
  counters: Counters;
  note(note: Note): void;
  recorder: Recorder;
}

/** `doubt` is the outcome, should that not be the right answer. */
export type Returned = { verdict?: undefined; got: unknown; gotText: string; doubt?: Undecided };
export type Solution = (x: number, y: number, n: number) => Returned | Crash | Slow | Undecided;
/** A new instance of the program, or why it cannot be called. */
export type Instance = Solution | Unusable["judgement"];
type Load<Code> = (code: Code, counters: Counter[], batch: Batch) => Instance;

// The program may overwrite any global, by accident as well.
const now = performance.now.bind(performance);
const HALTED: Slow = { verdict: "slow", isHalted: true };

function judged(result: ReturnType<Solution>, testCase: TestCase): Outcome {
  // The count of arrays includes garbage. Only for a tiny input is so much of that beyond doubt.
  if (result.verdict === "crash" && result.slip?.kind === "allocation" && testCase[1] > TINY_Y)
    return { verdict: "undecided", obstacle: "arrays", line: result.line };
  if (result.verdict) return result;
  const { doubt, ...returned } = result;
  return returned.got === testCase[3] ? { verdict: "pass" } : (doubt ?? { ...returned, verdict: "wrong" });
}

/** The end of what has been printed since the latest call began. */
let printed = "";

/** Makes the calls, judges each, and tells of them one by one. */
function runBatch(
  { batch, counters: limits }: { batch: Batch; counters: Counter[] },
  load: () => Instance,
  send: (news: WorkerMessage) => void,
  { recorder, counters }: Services,
): void {
  const { cases, fresh, keepGoing, watch, fuel } = batch;
  let solution: Instance | undefined;
  for (const [i, testCase] of cases.entries()) {
    const began = now();
    if (fresh || !solution) {
      send({ type: "loading" });
      counters.begin(limits);
      solution = load();
      send(typeof solution === "function" ? { type: "loaded" } : { type: "unusable", judgement: solution });
    }
    if (typeof solution !== "function") return;
    const called = now();
    printed = "";
    counters.begin(limits);
    recorder.begin(testCase, watch?.flip && i < cases.length - 1 ? undefined : watch, fuel);
    const result = solution(testCase[0], testCase[1], testCase[2]);
    const ms = now() - called;
    const outcome = recorder.isHalted ? HALTED : judged(result, testCase);
    recorder.end();
    const said = printed && outcome.verdict !== "pass" && { printed };
    const measured = { ms, loadMs: fresh ? called - began : 0, ...(counters.work && { work: counters.work }) };
    send({ type: "trials", trials: [{ ...outcome, ...said, ...measured, testCase }] });
    if (outcome.verdict === "undecided" || (outcome.verdict !== "pass" && !keepGoing)) break;
  }
  send({ type: "done" });
}

/** A message costs more than a small call. So this holds trials back for a moment, or until there is other news. */
function grouping(post: (news: WorkerMessage) => void, isGrouped: () => boolean): (news: WorkerMessage) => void {
  let held: Trial[] = [];
  let since = 0;
  return (news) => {
    if (news.type === "trials") held.push(...news.trials);
    if (news.type === "trials" && isGrouped() && now() - since < GROUP_MS) return;
    if (held.length > 0) post({ type: "trials", trials: held });
    [held, since] = [[], now()];
    if (news.type !== "trials") post(news);
  };
}

/**
 * `start` runs once, with the runtime's files. `prepare` runs before each batch, with no time limit, so it must run
 * none of the learner's code.
 */
export function serve<Code>(
  start: (files: Files, services: Services) => Promise<Load<Code>> | Load<Code>,
  prepare?: (code: Code) => void,
): void {
  answerPage<PageMessage<Code>, WorkerMessage>((post) => {
    let isGrouped = false;
    const send = grouping(post, () => isGrouped);
    let load: Load<Code>;
    let outputLeft = MOST_OUTPUT;
    const services: Services = {
      print(text) {
        if (outputLeft > 0)
          send({ type: "output", text: text.length < outputLeft ? text : `${text.slice(0, outputLeft)}…` });
        outputLeft -= text.length;
        printed = outputLeft > 0 ? (printed + text).slice(-MOST_PRINTED) : "";
        return outputLeft > 0;
      },
      counters: new Counters((count) => send({ type: "counted", count })),
      note: (note) => send({ type: "note", note }),
      recorder: new Recorder((recording) => send({ type: "recording", recording })),
    };
    return async (message) => {
      try {
        outputLeft = MOST_OUTPUT;
        isGrouped = message.type === "run" && !!message.isGrouped;
        if (message.type === "run") {
          const { code, counters, batch } = message;
          if (prepare) {
            send({ type: "preparing" });
            prepare(code);
          }
          return runBatch(message, () => load(code, counters, batch), send, services);
        }
        load = await start(message.archive ? unpack(message.archive) : {}, services);
        send({ type: "started" });
      } catch (error) {
        send({ type: "broken", message: String(error) });
      }
    };
  });
}

/** A runtime's own script stands before this one, and fetches its files by name. */
export function answerFetchFrom(files: Files): void {
  globalThis.fetch = async (address) => {
    const name = String(address).replace(/.*\//, "");
    if (!Object.hasOwn(files, name)) throw new TypeError("Checked code has no network.");
    return new Response(files[name] as Uint8Array<ArrayBuffer>, { headers: { "content-type": "application/wasm" } });
  };
}
