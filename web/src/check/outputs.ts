// What the judge printed, with the code that it was about. It outlasts a mend, and is stored as the draft is.

import type { ReactiveControllerHost } from "lit";
import type { Store, Stored } from "#kit";
import { OUTPUTS } from "./storage.ts";

/** A longer one is kept only until the page closes, so that it cannot crowd the drafts out of storage. */
const LONGEST_STORED = 100_000;

export interface Output {
  output: string;
  /** The editor's text, and its language, when the output was pasted. */
  text: string;
  language: string;
}

const isOutput = (one?: Partial<Output>): one is Output =>
  [one?.output, one?.text, one?.language].every((field) => typeof field === "string");

export class Outputs {
  private readonly byName: Stored;

  constructor(
    private readonly host: ReactiveControllerHost,
    private readonly store: Store,
  ) {
    this.byName = store.read(OUTPUTS);
  }

  /** For the code of that name, if it is still in that language. */
  get(name: string, language: string): Output | undefined {
    const one = this.byName[name] as Partial<Output> | undefined;
    return isOutput(one) && one.language === language ? one : undefined;
  }

  set(name: string, one: Output): void {
    this.byName[name] = one;
    const { [name]: _, ...others } = this.store.read(OUTPUTS);
    const isStorable = one.output !== "" && one.output.length + one.text.length <= LONGEST_STORED;
    this.store.write(OUTPUTS, isStorable ? { ...others, [name]: one } : others);
    this.host.requestUpdate();
  }
}
