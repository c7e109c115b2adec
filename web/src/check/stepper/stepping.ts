import type { LitElement } from "lit";
import { Size } from "#kit";
import type { Code, Step, Trace } from "../../checker/index.ts";
import { type Story, storyOf } from "../own-search/story.ts";
import type { Traced } from "../report/parts.ts";

export interface Open {
  code: Code;
  run: Traced;
  trace: Trace;
  /** The editor's text as it opened. */
  text: string;
  /** What had the focus, and gets it back. */
  opener?: HTMLElement;
  story?: Story;
}

/** The trace that is on show, and its step. */
export class Stepping {
  open?: Open;
  position = 0;

  /** The room for the drawing. */
  readonly room: Size;

  constructor(private readonly host: LitElement) {
    this.room = new Size(host, ".stepper .graph");
  }

  get step(): Step | undefined {
    return this.open?.trace.steps[this.position];
  }

  /** Another line that makes a move in this step: one that a call returns to, or the rest of a long statement. */
  get resumedLine(): number | undefined {
    return this.open?.story?.deeds.get(this.position)?.find(({ line }) => line !== this.step?.line)?.line;
  }

  async start(code: Code, text: string, run: Traced, step = 0): Promise<void> {
    if (!run.trace) return;
    const opener = (this.host.getRootNode() as ShadowRoot).activeElement as HTMLElement | undefined;
    this.open = { code, text, run, trace: run.trace, opener, story: storyOf(run.trace) };
    this.go(step);
    await this.host.updateComplete;
    const stepper = this.host.querySelector<HTMLElement>(".stepper");
    stepper?.focus({ preventScroll: true });
    // On a phone the variables may go on below the screen.
    const fits = Number(stepper?.offsetHeight) <= Number(this.host.ownerDocument.defaultView?.innerHeight);
    stepper?.scrollIntoView({ block: fits ? "nearest" : "start" });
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
