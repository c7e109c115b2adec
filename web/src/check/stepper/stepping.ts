import type { LitElement } from "lit";
import type { Code, Step, Trace } from "../../checker/index.ts";
import type { Traced } from "../report/parts.ts";

export interface Open {
  code: Code;
  run: Traced;
  trace: Trace;
  /** The editor's text as it opened. */
  text: string;
  /** What had the focus, and gets it back. */
  opener?: HTMLElement;
}

/** The trace that is on show, and its step. */
export class Stepping {
  open?: Open;
  position = 0;

  constructor(private readonly host: LitElement) {}

  get step(): Step | undefined {
    return this.open?.trace.steps[this.position];
  }

  async start(code: Code, text: string, run: Traced): Promise<void> {
    if (!run.trace) return;
    const opener = (this.host.getRootNode() as ShadowRoot).activeElement as HTMLElement | undefined;
    this.open = { code, text, run, trace: run.trace, opener };
    this.go(0);
    await this.host.updateComplete;
    const stepper = this.host.querySelector<HTMLElement>(".stepper");
    stepper?.focus({ preventScroll: true });
    stepper?.scrollIntoView({ block: "nearest" });
  }

  go(position: number): void {
    this.position = position;
    this.host.requestUpdate();
  }

  close(): void {
    const { opener } = this.open ?? {};
    this.end();
    opener?.focus();
  }

  end(): void {
    if (this.open) this.host.requestUpdate();
    this.open = undefined;
  }

  /** A trace is of one text. */
  endUnless(text: string): void {
    if (this.open?.text !== text) this.open = undefined;
  }
}
