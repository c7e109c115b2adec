export interface Diagnostic {
  isError: boolean;
  /** In the learner's source, from 1. */
  line: number;
  column: number;
  /** With the compiler's notes on it, each on a line of its own. */
  message: string;
}

/** The errors and warnings about the learner's own lines, in order. */
export function diagnosticsIn(printed: string): Diagnostic[] {
  const pattern = /^solution\.cpp:(\d+):(\d+): (error|warning): (.*(?:\n.*: note: .*)*)/gm;
  return Array.from(printed.matchAll(pattern), ([, line, column, kind, message]) => ({
    isError: kind === "error",
    line: Number(line),
    column: Number(column),
    message,
  }));
}
