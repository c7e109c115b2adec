import type { ReactiveControllerHost } from "lit";
import global from "./samples/global.js?text";
import greedy from "./samples/greedy.js?text";
import shift from "./samples/shift.js?text";
import stack from "./samples/stack.js?text";

const ORIGINALS = { own: "", greedy, stack, shift, global };
export type Tab = keyof typeof ORIGINALS;
export const TABS = Object.keys(ORIGINALS) as Tab[];

/** Holds {open, edits: {tab: text}}. Another format gets another key, and must read this one. */
const KEY = "minops.draft.v1";

interface Stored {
  open?: unknown;
  edits?: Partial<Record<Tab, unknown>>;
}

/** The learner's own code and each sample have a tab each, so opening one never replaces another. */
export class Drafts {
  open: Tab = "own";
  private readonly edits: Partial<Record<Tab, string>> = {};

  constructor(
    private readonly host: ReactiveControllerHost,
    private readonly persistent: boolean,
  ) {
    const stored = this.read();
    this.open = TABS.find((tab) => tab === stored.open) ?? "own";
    for (const tab of TABS) {
      const text = stored.edits?.[tab];
      if (typeof text === "string") this.edits[tab] = text;
    }
  }

  get text(): string {
    return this.edits[this.open] ?? this.original;
  }

  get original(): string {
    return ORIGINALS[this.open];
  }

  edit(text: string): void {
    this.edits[this.open] = text;
    this.save();
    this.host.requestUpdate();
  }

  select(tab: Tab): void {
    this.open = tab;
    this.save();
    this.host.requestUpdate();
  }

  /** Writes only the open tab, so that a second window's other tabs are not overwritten. */
  save(): void {
    if (!this.persistent) return;
    const edited = this.edits[this.open] === undefined ? {} : { [this.open]: this.edits[this.open] };
    try {
      localStorage.setItem(KEY, JSON.stringify({ open: this.open, edits: { ...this.read().edits, ...edited } }));
    } catch {
      // Storage is unavailable or full: the draft lasts as long as the page.
    }
  }

  private read(): Stored {
    try {
      return (this.persistent && JSON.parse(localStorage.getItem(KEY) ?? "{}")) || {};
    } catch {
      return {};
    }
  }
}
