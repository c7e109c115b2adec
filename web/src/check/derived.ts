// What follows from the code on show and the judge's output. The view makes it anew only when one of those changes.

import type { Go } from "#kit";
import type { SourceLanguage } from "../checker/languages/index.ts";
import { type Paste, readPaste } from "../checker/paste.ts";
import { type Reading, readOutput } from "../checker/route/reading.ts";
import { slipAtSight } from "../checker/slips/diagnose.ts";
import type { Slip } from "../checker/slips/slip.ts";
import type { Output } from "./outputs.ts";

export class Derived {
  /** Undefined in a language that the page does not know. */
  readonly paste?: Paste;
  /** The judge's output, and the text that it is about. That may be an earlier one. */
  readonly judged?: { reading: Reading; text: string };
  private sighted?: { slip?: Slip };

  constructor(
    go: Go,
    readonly text: string,
    readonly written: SourceLanguage,
    readonly output?: Output,
  ) {
    if (written === "other") return;
    this.paste = readPaste(text, written);
    const { code } = this.paste;
    if (!code.language.route || !output?.output.trim()) return;
    const reading = readOutput(go, output.output, code);
    // Only a result line says which code it is about.
    const isCurrent = output.text === text || reading.kind === "report";
    this.judged = isCurrent
      ? { reading, text }
      : { reading: readOutput(go, output.output, readPaste(output.text, written).code), text: output.text };
  }

  get source(): string {
    return this.paste?.code.source ?? this.text;
  }

  /** What the text shows to be wrong with it, with no compiler. */
  get slip(): Slip | undefined {
    const { code, refusal } = this.paste ?? {};
    this.sighted ??= { slip: refusal?.slip ?? (code && slipAtSight(code)) };
    return this.sighted.slip;
  }
}
