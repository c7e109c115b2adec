import { type Batch, CALL_LIMIT_MS, type Trial, Unusable, type WorkerMessage } from "./types.ts";
import harness from "./worker.ts?bundle";

const START_LIMIT_MS = 8000;

// The frame has no origin, so no storage and no reach into the page. Its policy,
// which its workers inherit, allows no request. Checked code runs only in those.
const FRAME = `<!doctype html><meta http-equiv="Content-Security-Policy" content="default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval' blob:; worker-src blob:">
<script>
let worker, url;
onmessage = ({ source, data, ports }) => {
  if (source !== parent) return;
  worker?.terminate();
  url ??= URL.createObjectURL(new Blob([data], { type: "text/javascript" }));
  worker = new Worker(url);
  worker.postMessage(null, ports);
};
</script>`;

/** Runs one program, one instance at a time, until the signal ends. */
export class Sandbox {
  /** What the latest instance printed. */
  output = "";
  private readonly frame = document.createElement("iframe");
  private readonly opened: Promise<unknown>;
  private readonly script: string;
  private port?: MessagePort;

  constructor(
    program: string,
    private readonly signal: AbortSignal,
  ) {
    const find = 'return typeof solution === "function" ? solution : undefined';
    this.script = `self.minopsProgram = { lines: ${program.split("\n").length}, evaluate: function () {${program}\n;${find} } };\n${harness}`;
    const { frame } = this;
    frame.setAttribute("sandbox", "allow-scripts");
    frame.style.setProperty("display", "none", "important");
    frame.srcdoc = FRAME;
    this.opened = new Promise((resolve) => frame.addEventListener("load", resolve));
    document.documentElement.append(frame);
    signal.addEventListener("abort", () => {
      this.reset();
      frame.remove();
    });
  }

  /** The next run gets a fresh instance. */
  reset(): void {
    this.port?.close();
    this.port = undefined;
  }

  run(batch: Batch, onTrial: (trial: Trial) => void = () => {}): Promise<Trial[]> {
    this.signal.throwIfAborted();
    const port = this.port ?? this.start();
    const trials: Trial[] = [];
    let watchdog: ReturnType<typeof setTimeout>;
    let stopped: () => void;
    return new Promise<Trial[]>((resolve, reject) => {
      let moved = 0;
      const watch = (ms: number, expired: () => void): void => {
        clearTimeout(watchdog);
        watchdog = setTimeout(expired, ms);
      };
      const callExpired = (): void => {
        this.reset();
        const testCase = batch.cases[trials.length];
        resolve(testCase ? [...trials, { testCase, verdict: "slow", ms: CALL_LIMIT_MS, moved }] : trials);
      };
      port.onmessage = ({ data }: MessageEvent<WorkerMessage>) => {
        switch (data.type) {
          case "output":
            this.output += data.text;
            return;
          case "moved":
            moved = data.moved;
            return;
          case "loading":
            return watch(CALL_LIMIT_MS, () => reject(new Unusable({ verdict: "slow" })));
          case "unusable":
            return reject(
              new Unusable(
                data.missing
                  ? { verdict: "invalid", invalid: "no-solution", message: "There is no function named solution." }
                  : { verdict: "crash", message: data.message, line: data.line },
              ),
            );
          case "done":
            return resolve(trials);
          case "trial":
            trials.push(data.trial);
            onTrial(data.trial);
        }
        moved = 0;
        watch(CALL_LIMIT_MS, callExpired);
      };
      stopped = () => reject(this.signal.reason);
      this.signal.addEventListener("abort", stopped);
      if (port === this.port) watch(CALL_LIMIT_MS, callExpired);
      else
        watch(START_LIMIT_MS, () =>
          reject(
            new Error(
              "The sandbox did not start. A Content-Security-Policy may block blob: workers or inline scripts.",
            ),
          ),
        );
      this.port = port;
      port.postMessage(batch);
    }).finally(() => {
      clearTimeout(watchdog);
      this.signal.removeEventListener("abort", stopped);
    });
  }

  private start(): MessagePort {
    const { port1, port2 } = new MessageChannel();
    this.output = "";
    void this.opened.then(() => this.frame.contentWindow?.postMessage(this.script, "*", [port2]));
    return port1;
  }
}
