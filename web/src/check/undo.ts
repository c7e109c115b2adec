import type { Store, Stored } from "#kit";
import type { Drafts } from "./drafts.ts";
import { UNDO } from "./storage.ts";

const MOST_KEPT = 5;

interface Applied {
  before: string;
  after: string;
}

const isApplied = (one?: Partial<Applied>): one is Applied =>
  typeof one?.before === "string" && typeof one.after === "string";

/** The changes that were applied to the learner's code. They last as long as its draft. */
export class Undo {
  private kept: Stored = {};

  constructor(
    private readonly drafts: Drafts,
    private readonly store: Store,
  ) {}

  /** The one that led to the text on show. After an edit there is none, since to undo it would lose that edit. */
  get latest(): Applied | undefined {
    return this.list.findLast(({ after }) => after === this.drafts.text);
  }

  apply(after: string): void {
    this.list = [...this.list, { before: this.drafts.text, after }].slice(-MOST_KEPT);
    this.drafts.edit(after);
  }

  undo(): void {
    const { latest } = this;
    if (!latest) return;
    this.list = this.list.filter(({ after }) => after !== latest.after);
    this.drafts.edit(latest.before);
  }

  /** Another tab may have applied one. What could not be stored is still here. */
  private get list(): Applied[] {
    const stored = { ...this.store.read(UNDO), ...this.kept }[this.drafts.name];
    return Array.isArray(stored) ? stored.filter(isApplied) : [];
  }

  private set list(list: Applied[]) {
    const { name } = this.drafts;
    const withList = (all: Stored): Stored => {
      const { [name]: _, ...others } = all;
      return list.length > 0 ? { ...others, [name]: list } : others;
    };
    const isStored = this.store.write(UNDO, withList(this.store.read(UNDO)));
    this.kept = isStored ? {} : withList(this.kept);
  }
}
