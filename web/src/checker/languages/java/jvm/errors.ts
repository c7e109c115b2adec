/** What ends a program from outside. No Java code can catch it. */
export class Ended extends Error {
  line?: number;
}

/** The program needs something that this machine lacks. */
export class Unsupported extends Ended {
  constructor(name: string) {
    super(name.replaceAll("/", "."));
  }
}

/** The program called System.exit. */
export class Exit extends Ended {
  constructor(status: number) {
    super(`System.exit(${status}) was called`);
  }
}

/** The program has made more in large arrays than the machine allows it. */
export class OverAllocated extends Ended {}
