export interface Diagnostic {
  isError: boolean;
  /** In the learner's source, from 1. */
  line: number;
  column: number;
  /** With the compiler's notes on it, each on a line of its own. */
  message: string;
}

/** The errors and warnings in order. One inside a template has the place of the learner's line that used it. */
export function diagnosticsIn(printed: string): Diagnostic[] {
  const pattern = /^\S+: (error|warning): (.*(?:\n\S+: note: .*)*)/gm;
  return [...printed.matchAll(pattern)].flatMap(([whole, kind, message]) => {
    const [, line, column] = /^solution\.cpp:(\d+):(\d+)/m.exec(whole) ?? [];
    return line ? { isError: kind === "error", line: Number(line), column: Number(column), message } : [];
  });
}
