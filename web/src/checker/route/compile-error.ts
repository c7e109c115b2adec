// Reads the first error that the judge's compiler printed for a test program.

import type { Code } from "../languages/language.ts";
import { type Invalid, NO_SOLUTION, WRONG_SIGNATURE } from "../model.ts";

const ERROR = /([\w.]{1,40}):(\d+)(?::\d+)?: ?(?:fatal )?error: ?(.*)/;
const SYMBOL = /^ *symbol: .*/m;
const LONGEST_MESSAGE = 500;

/** An error in our part comes of something that the learner's leaves open or lacks, so its words are left out. */
export function compileErrorIn(output: string, { source, language }: Code): Invalid | undefined {
  const error = ERROR.exec(output);
  const extension = language.route?.file.replace(/\w+/, "");
  // The output may be that of a run in another language.
  if (!error || !output.includes(`${extension}:`)) return undefined;
  const [, file, number, words] = error;
  const rest = output.slice(error.index);
  // javac has the learner's part on the first lines. clang names it, also after an error inside a template.
  const line = Number(file.endsWith(".java") ? number : /solution\.cpp:(\d+)/.exec(rest)?.[1]);
  if (file === "minops_test.cpp" || !(line <= source.split("\n").length)) {
    if (/undeclared identifier '\w*solution'/.test(words)) return NO_SOLUTION;
    if (/no matching function|return object/.test(words)) return WRONG_SIGNATURE;
    return { verdict: "invalid", reason: "syntax", message: "" };
  }
  const symbol = words.includes("cannot find symbol") ? SYMBOL.exec(rest)?.[0] : undefined;
  const message = (symbol ? `${words}\n${symbol}` : words).replace(/minops_your_|Your(?=Solution)/g, "");
  return { verdict: "invalid", reason: "syntax", message: message.slice(0, LONGEST_MESSAGE), line };
}
