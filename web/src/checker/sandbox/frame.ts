import { unlessEnded } from "./signals.ts";

const START_LIMIT_MS = 20_000;

// The frame has no origin, so no storage and no reach into the page. Its policy,
// which its workers inherit, allows no request. Checked code runs only in those.
const PAGE = `<!doctype html><meta http-equiv="Content-Security-Policy"
  content="default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval' blob:; worker-src blob:">
<script>
const running = {};
onmessage = ({ source, data: { name, script }, ports: [port, status] }) => {
  if (source !== parent) return;
  running[name]?.worker.terminate();
  URL.revokeObjectURL(running[name]?.url);
  if (!script) return;
  const url = URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
  const worker = new Worker(url);
  running[name] = { worker, url };
  worker.onerror = (event) => {
    event.preventDefault();
    status.postMessage({ message: event.message, line: event.lineno });
  };
  worker.postMessage(null, [port]);
};
</script>`;

export class SandboxBlocked extends Error {
  constructor(cause = "A Content-Security-Policy may block blob: workers or inline scripts.") {
    super(`The sandbox did not start. ${cause}`);
  }
}

/** The browser refused the worker's script. */
export class ScriptRejected extends Error {
  constructor(
    message: string,
    readonly line?: number,
  ) {
    super(message);
  }
}

/** A frame that holds workers, by name, until the signal ends. */
export class Frame {
  private readonly frame = document.createElement("iframe");
  private readonly opened: Promise<unknown>;

  constructor(readonly signal: AbortSignal) {
    signal.throwIfAborted();
    const { frame } = this;
    frame.setAttribute("sandbox", "allow-scripts");
    frame.style.setProperty("display", "none", "important");
    frame.srcdoc = PAGE;
    this.opened = new Promise((resolve) => frame.addEventListener("load", resolve));
    document.documentElement.append(frame);
    signal.addEventListener("abort", () => frame.remove());
  }

  /** Replaces the worker of that name. Its script must greet on the port that it is handed. */
  start(name: string, script: string): Promise<MessagePort> {
    const [talk, status] = [new MessageChannel(), new MessageChannel()];
    let timer: ReturnType<typeof setTimeout>;
    const greeted = new Promise<MessagePort>((resolve, reject) => {
      timer = setTimeout(() => reject(new SandboxBlocked()), START_LIMIT_MS);
      talk.port1.onmessage = () => resolve(talk.port1);
      status.port1.onmessage = ({ data }) =>
        reject(data.message ? new ScriptRejected(data.message, data.line) : new SandboxBlocked());
      void this.send({ name, script }, [talk.port2, status.port2]);
    });
    const started = unlessEnded(this.signal, greeted);
    // A port that listens is never collected, and nor is what its listener can reach.
    started.catch(() => talk.port1.close());
    return started.finally(() => {
      clearTimeout(timer);
      status.port1.close();
    });
  }

  stop(name: string): void {
    void this.send({ name }, []);
  }

  private async send(message: object, ports: MessagePort[]): Promise<void> {
    await this.opened;
    this.frame.contentWindow?.postMessage(message, "*", ports);
  }
}
