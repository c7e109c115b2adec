// What ends a program from outside. No Java code can catch these.

/** The program needs something that this machine lacks. */
export class Unsupported extends Error {
  line?: number;

  constructor(name: string) {
    super(name.replaceAll("/", "."));
  }
}

/** The program called System.exit. */
export class Exit extends Error {
  line?: number;

  constructor(status: number) {
    super(`System.exit(${status}) was called`);
  }
}

/** The program has made more in large arrays than the machine allows it. */
export class OverAllocated extends Error {
  line?: number;
}
