import { unlessEnded } from "./signals.ts";

const START_LIMIT_MS = 20_000;

// The frame has no origin, so no storage and no reach into the page. Its policy,
// which its workers inherit, allows no request. Checked code runs only in those.
const PAGE = `<!doctype html><meta http-equiv="Content-Security-Policy"
  content="default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval' blob:; worker-src blob:">
<script>
const running = {};
let tell;
addEventListener("securitypolicyviolation", () => tell?.postMessage({ isForbidden: true }));
onmessage = ({ source, data: { name, script }, ports: [port, status] }) => {
  if (source !== parent) return;
  running[name]?.worker.terminate();
  URL.revokeObjectURL(running[name]?.url);
  if (!script) return;
  tell = status;
  status.postMessage({ isHeard: true });
  const url = URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
  const worker = new Worker(url);
  running[name] = { worker, url };
  worker.onerror = (event) => {
    event.preventDefault();
    // Where a policy is to blame, its own event goes first.
    setTimeout(() => status.postMessage({ message: event.message, line: event.lineno }), event.message ? 0 : 500);
  };
  worker.postMessage(null, [port]);
};
</script>`;

const POLICY_ADVICE = {
  workers: "This site's Content-Security-Policy forbids blob: workers.",
  scripts: "Its frame ran no script, as when a Content-Security-Policy forbids inline scripts.",
};

export class SandboxBlocked extends Error {
  /** `seen` is what was forbidden, or else what the browser said. */
  constructor(readonly seen: { forbidden?: keyof typeof POLICY_ADVICE; message?: string } = {}) {
    const cause = seen.forbidden ? POLICY_ADVICE[seen.forbidden] : (seen.message ?? "Its worker gave no answer.");
    super(`The sandbox did not start. ${cause}`);
  }
}

/** The browser refused the worker's script. */
export class ScriptRejected extends SandboxBlocked {
  constructor(
    readonly complaint: string,
    readonly line?: number,
  ) {
    super({ message: complaint });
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
      let isHeard = false;
      timer = setTimeout(() => reject(new SandboxBlocked(isHeard ? {} : { forbidden: "scripts" })), START_LIMIT_MS);
      talk.port1.onmessage = () => resolve(talk.port1);
      status.port1.onmessage = ({ data }) => {
        if (data.isHeard) isHeard = true;
        else if (data.message) reject(new ScriptRejected(data.message, data.line));
        else reject(new SandboxBlocked(data.isForbidden ? { forbidden: "workers" } : {}));
      };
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
