// The page's side of a program's worker: starts it, follows a batch, and ends a call that takes too long.

import { type Note, type Outcome, ourException, type Trial, Unusable } from "../report/index.ts";
import { type Alarm, Clock } from "./clock.ts";
import { stopCompilers } from "./compiler.ts";
import { Frame, SandboxBlocked, ScriptRejected } from "./frame.ts";
import type { Batch, Counter, Executable, PageMessage, WorkerMessage } from "./protocol.ts";
import { unlessEnded, within } from "./signals.ts";

interface Job {
  executable: Executable;
  counters: Counter[];
  batch: Batch;
  /** For each call, and for each loading of the program. */
  limitMs: number;
  onTrial?(trial: Trial): void;
  onNote?(note: Note): void;
}

const OUTCOMES: Record<Alarm, Outcome> = {
  expired: { verdict: "slow" },
  died: { verdict: "crash", error: "memory", message: "The browser ended it, as it does when memory runs out." },
  untimed: { verdict: "undecided", obstacle: "clock" },
};

/** From this many cases on, a worker tells of its trials in groups. */
const LEAST_GROUPED = 100;

/** By the clock, or by the browser. */
const wasCutShort = (trial: Trial): boolean =>
  Object.values(OUTCOMES).some((outcome) =>
    Object.entries(outcome).every(([key, value]) => Reflect.get(trial, key) === value),
  );

/** A frame with its clock. Both are replaced if the browser ends their process. */
interface Room {
  end: AbortController;
  frame: Frame;
  clock: Clock;
  worker?: { script: string; port: MessagePort };
}

export class Sandbox {
  private room?: Room;

  constructor(private readonly signal: AbortSignal) {
    signal.addEventListener("abort", () => this.room?.worker?.port.close());
  }

  /** Of the call under way, by the clock that verdicts go by. */
  get elapsedMs(): number {
    return this.room?.clock.elapsedMs ?? 0;
  }

  pace(): Promise<number> {
    return this.openRoom().clock.pace();
  }

  /** Starts the worker that would run it, and runs nothing. Throws Unusable. */
  start(executable: Executable): Promise<MessagePort> {
    return unlessEnded(this.signal, workerFor(executable, this.openRoom()));
  }

  /** Throws Unusable. */
  async run(job: Job): Promise<Trial[]> {
    const { cases, fresh } = job.batch;
    if (fresh || cases.length < LEAST_GROUPED) return this.runOnce(job, false);
    const trials = await this.runOnce(job, true);
    const last = trials.at(-1);
    if (!last || last.loading || !wasCutShort(last)) return trials;
    // The trials before it may have been held back, so the page does not know which call it has ended.
    const rest = { ...job.batch, cases: cases.slice(trials.length - 1) };
    return [...trials.slice(0, -1), ...(await this.runOnce({ ...job, batch: rest }, false))];
  }

  private async runOnce(job: Job, isGrouped: boolean): Promise<Trial[]> {
    if (job.batch.cases.length === 0) return [];
    const room = this.openRoom();
    const port = await this.start(job.executable);
    const trials = await unlessEnded(this.signal, follow(job, isGrouped, port, room)).finally(() => room.clock.stop());
    if (room.end.signal.aborted) this.room = undefined;
    const last = trials.at(-1);
    // The call may still run, or have left its runtime broken.
    const mayRun = last?.verdict === "slow" && !last.isHalted;
    if (mayRun || (last?.verdict === "undecided" && last.obstacle !== "bits")) endWorker(room);
    return trials;
  }

  private openRoom(): Room {
    if (this.room) return this.room;
    const end = within(this.signal);
    const frame = new Frame(end.signal);
    this.room = { end, frame, clock: new Clock(frame) };
    return this.room;
  }
}

function endWorker(room: Room): void {
  room.worker?.port.close();
  room.worker = undefined;
  room.frame.stop("program");
}

async function workerFor({ script, holdsSource, archive }: Executable, room: Room): Promise<MessagePort> {
  if (room.worker?.script === script) return room.worker.port;
  endWorker(room);
  const port = await room.frame.start("program", script).catch((error: unknown) => {
    if (!(error instanceof ScriptRejected && holdsSource)) throw error;
    const message = error.complaint.replace(/^Uncaught /, "");
    throw new Unusable({ verdict: "invalid", reason: "syntax", message, line: error.line });
  });
  room.worker = { script, port };
  return new Promise((resolve, reject) => {
    port.onmessage = ({ data }: MessageEvent<WorkerMessage>) =>
      data.type === "broken" ? reject(new SandboxBlocked({ message: data.message })) : resolve(port);
    port.postMessage({ type: "start", archive } satisfies PageMessage);
  });
}

function follow(job: Job, isGrouped: boolean, port: MessagePort, { clock, end }: Room): Promise<Trial[]> {
  const { executable, counters, batch, limitMs, onTrial, onNote } = job;
  const trials: Trial[] = [];
  let [since, loading, output] = [0, false, ""];
  let recorded: Pick<Trial, "recording"> = {};
  return new Promise((resolve, reject) => {
    const endWith = (outcome: Outcome): void => {
      port.onmessage = null;
      const testCase = batch.cases[trials.length];
      if (testCase) trials.push({ ...outcome, ...recorded, testCase, loading, output, ms: performance.now() - since });
      resolve(trials);
    };
    const ring = (alarm: Alarm): void => {
      if (alarm === "died") {
        end.abort();
        stopCompilers();
      }
      endWith(OUTCOMES[alarm]);
    };
    const restartClock = (): void => {
      since = performance.now();
      clock.watch(limitMs, ring);
    };
    port.onmessage = ({ data }: MessageEvent<WorkerMessage>) => {
      switch (data.type) {
        case "output":
          output += data.text;
          return;
        case "recording":
          recorded = { recording: data.recording };
          return;
        case "preparing":
          loading = true;
          // The clock still tells if the browser ends the worker.
          return clock.watch(Infinity, ring);
        case "note":
          return onNote?.(data.note);
        case "counted":
          return endWith({ verdict: "slow", count: data.count });
        case "unusable":
          return reject(new Unusable(data.judgement));
        case "broken":
          return endWith(ourException(data.message));
        case "done":
          return resolve(trials);
        case "trials":
          for (const trial of data.trials) {
            trials.push({ ...trial, ...recorded, output });
            recorded = {};
            onTrial?.(trial);
          }
      }
      loading = data.type === "loading";
      restartClock();
    };
    restartClock();
    port.postMessage({ type: "run", code: executable.code, counters, batch, isGrouped } satisfies PageMessage);
  });
}
