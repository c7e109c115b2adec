// Reads the first error that the judge's compiler printed for a test program.

import type { Invalid } from "../model.ts";

/** clang names the learner's part of the file, and javac has it on the first lines. */
const ERROR = /(\w{1,40}\.(?:cpp|java)):(\d+)(?::\d+)?: ?(?:fatal )?error: ?(.*)/;
const SYMBOL = /^\s*symbol: .*/m;

/** An error in our part comes of something that the learner's leaves open or lacks, so its words are left out. */
export function compileErrorIn(output: string, source: string): Invalid | undefined {
  const error = ERROR.exec(output);
  if (!error) return undefined;
  const [, file, line, words] = error;
  const isOurs = file === "minops_test.cpp" || Number(line) > source.split("\n").length;
  if (isOurs && /undeclared identifier '\w*solution'/.test(words))
    return { verdict: "invalid", reason: "no-solution", message: "" };
  if (isOurs) return { verdict: "invalid", reason: "syntax", message: "", ...signatureIf(words) };
  const symbol = words.includes("cannot find symbol") ? SYMBOL.exec(output.slice(error.index))?.[0] : undefined;
  const message = (symbol ? `${words}\n${symbol}` : words).replace(/minops_your_|Your(?=Solution)/g, "").slice(0, 500);
  return { verdict: "invalid", reason: "syntax", message, line: Number(line) };
}

const signatureIf = (words: string): Partial<Invalid> =>
  /no matching function|return object|returned value/.test(words) ? { slip: { kind: "signature" } } : {};
