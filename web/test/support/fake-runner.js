// A Runner with no browser and no real time. JavaScript's own compiler and worker do the work, in a context of Node's.
// A call takes 0.01 ms, and 100 more at y = 1,000,000. A program says that it takes longer with spend(ms).

import { constants, createContext, runInContext } from "node:vm";
import { buildSync } from "esbuild";
import { codeOf, fromChecker, go, LANGUAGES } from "./source.js";

const { withCounters } = await fromChecker("run/counting.ts");
const { mayFillTable, miniatureOf } = await fromChecker("program/index.ts");
const { Explainer } = await fromChecker("explain/explain.ts");
const { Investigation } = await fromChecker("verdict/investigate.ts");
const { Unusable } = await fromChecker("report/outcome.ts");
const { readPaste } = await fromChecker("paste/paste.ts");
const { default: workerMark } = await fromChecker("languages/javascript/worker.ts?bundle");

const { compile, compileVariants } = await LANGUAGES.javascript.toolchain.open();
const worker = buildSync({ entryPoints: [workerMark.slice(2)], bundle: true, write: false }).outputFiles[0].text;

/** What a script has passed on a large case, with the time that it spent. Many tests end in the same right program. */
const passedAlone = new Map();

export class FakeRunner {
  callLimitMs = 3000;
  /** What a call really gets. `calibrate` raises it to `neededMs`, as on a slow device. */
  limitMs = 3000;
  neededMs = 0;
  shrinkingBudget = 100e6;
  judgeSlowness = 1;
  /** How many times as long everything takes, as on a busy device. */
  slowness = 1;
  time = 0;
  now = () => this.time;
  pace = async () => this.slowness;

  async calibrate() {
    const raises = this.neededMs > this.limitMs;
    if (raises) this.limitMs = this.neededMs;
    return raises;
  }

  async compile(source, limits) {
    const { counted, counters } = withCounters(codeOf("javascript", source), limits);
    const program = await this.start(await compile(codeOf("javascript", counted)), counters);
    const code = codeOf("javascript", source);
    return { ...program, source, mayFillTable: mayFillTable(code), miniature: miniatureOf(code) };
  }

  async compileVariants(sources) {
    const { executable, usable } = await compileVariants(sources.map((one) => codeOf("javascript", one)));
    const { run } = await this.start(executable, []);
    return usable.map((isUsable, variant) => (isUsable ? { run: (batch) => run({ ...batch, variant }) } : undefined));
  }

  async start({ script, notes }, counters) {
    let listener = { hear() {} };
    const port = { postMessage: (message) => listener.hear(structuredClone(message)) };
    // Through a context that is made of an object, each use of a global would cost a call into Node.
    const scope = Object.assign(createContext(constants.DONT_CONTEXTIFY), {
      performance: { now: this.now },
      spending: (ms) => listener.spend(ms),
      addEventListener: (_type, connect) => connect({ ports: [port] }),
    });
    runInContext("self = globalThis; const spend = spending;", scope);
    runInContext(`${script}\n${worker}`, scope, "blob:fake");
    await port.onmessage({ data: { type: "start" } });
    const run = async (batch, onTrial) => {
      const isLargeAlone = batch.cases.length === 1 && batch.cases[0][1] > 10_000 && !batch.watch;
      const key = isLargeAlone && JSON.stringify([script, counters, batch, this.slowness, this.limitMs]);
      const known = passedAlone.get(key);
      if (known) {
        this.time += known.ms;
        onTrial?.(known);
        return [known];
      }
      listener = this.follow(batch, onTrial);
      await port.onmessage({ data: { type: "run", counters, batch } });
      if (listener.unusable) throw new Unusable(listener.unusable);
      if (key && listener.trials[0]?.verdict === "pass") passedAlone.set(key, listener.trials[0]);
      return listener.trials;
    };
    const review = async (onNote) => (await notes()).forEach(onNote);
    return { run, review, examine: async (trial) => trial, allowMore: async () => false };
  }

  /** Where the page would end the worker, this throws into the program and hears no more. */
  follow({ cases, limitShare = 1 }, onTrial) {
    let [since, loading, output, ended] = [this.time, false, "", false];
    let recorded = {};
    const trials = [];
    const endAsSlow = (count) => {
      if (!ended)
        trials.push({ verdict: "slow", count, testCase: cases[trials.length], loading, ms: this.time - since });
      ended = true;
      throw new Error("ended");
    };
    const listener = {
      trials,
      spend: (ms) => {
        const end = since + this.limitMs * limitShare * this.slowness;
        this.time = Math.min(this.time + ms * this.slowness, end);
        if (this.time === end) endAsSlow();
      },
      hear: ({ type, trials: [trial] = [], count, text, judgement, recording }) => {
        if (ended) return;
        if (type === "output") output += text;
        if (type === "recording") recorded = { recording };
        if (type === "counted") endAsSlow(count);
        if (type === "unusable") listener.unusable = judgement;
        if (type === "trials") {
          this.time += (0.01 + trial.testCase[1] / 10_000) * this.slowness;
          trials.push({ ...trial, ...recorded, ms: this.time - since, output });
          onTrial?.(trials.at(-1));
        }
        if (type !== "output") [since, loading] = [this.time, type === "loading"];
      },
    };
    return listener;
  }
}

/** The report on a pasted program, with no explanation. */
export async function investigated(pasted, { runner = new FakeRunner(), ...options } = {}) {
  try {
    const program = await runner.compile(readPaste(pasted, "javascript").code.source, go.timeOuts());
    const investigation = new Investigation(go, runner, program, options);
    await investigation.run();
    return investigation.report;
  } catch (error) {
    if (error instanceof Unusable) return error.judgement;
    throw error;
  }
}

/** The report on a faulty program with its explanation. `parts` has what was published, in order. */
export async function explained(source, runner = new FakeRunner()) {
  const failure = await investigated(source, { runner });
  const faulty = { code: codeOf("javascript", source), program: await runner.compile(source, go.timeOuts()), failure };
  const parts = [];
  await new Explainer(go, runner, (part) => parts.push(part)).explain(faulty);
  return Object.assign({ parts }, failure, ...parts);
}

/** The verdict, the input, the right answer and what it returned. */
export const brief = ({ verdict, testCase = [], got }) => [verdict, testCase.slice(0, 3), testCase[3], got];
