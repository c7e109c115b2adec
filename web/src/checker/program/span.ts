export interface Span {
  from: number;
  to: number;
}

/** A stretch of a source in a tree: the typed one, or a parser's own. */
export class Branching<Self extends Branching<Self>> implements Span {
  parent?: Self;
  /** In the order of the source. */
  readonly children: Self[] = [];

  /** `plain` is the source, with its comments as spaces. */
  constructor(
    readonly kind: string,
    protected readonly plain: string,
    readonly from: number,
    readonly to: number,
  ) {}

  holds({ from, to }: Span): boolean {
    return this.from <= from && to <= this.to;
  }

  /** Itself and everything inside it, in the order of the source. With no kind, of every kind. */
  all(...kinds: string[]): Self[] {
    const found: Self[] = [];
    for (const waiting = [this as unknown as Self]; waiting.length > 0; ) {
      const one = waiting.pop() as Self;
      if (kinds.length === 0 || kinds.includes(one.kind)) found.push(one);
      for (let i = one.children.length - 1; i >= 0; i--) waiting.push(one.children[i]);
    }
    return found;
  }

  /** The nearest of these around it. */
  inside(...kinds: string[]): Self | undefined {
    let one = this.parent;
    while (one && !kinds.includes(one.kind)) one = one.parent;
    return one;
  }
}
