// What the compilers and the runtimes say for the commonest slips.

import type { Slip } from "../report/index.ts";

/** The first group that matches is the slip's subject. */
const COMPLAINTS: [Slip["kind"], RegExp][] = [
  ["too-long", /call stack|too much recursion|stack space|too many (?:levels of indent|statically nested)/i],
  ["tabs", /^TabError/],
  ["needs-indent", /expected an indented block/],
  ["stray-indent", /unexpected indent/],
  ["uneven-indent", /^IndentationError/],
  ["outside", /'return' outside/],
  ["no-return", /^missing return statement/],
  ["expected", /^(?:SyntaxError: )?expected '([:;])'|^'(;)' expected/],
  ["signature", /^TypeError: solution\(\) (?:takes|missing) /],
  ["unknown-name", /^(?:NameError: name '|ReferenceError: )([^\s']+)'? is not defined|Can't find variable: (\S+)/],
  ["unknown-name", /^(?:use of undeclared identifier|unknown type name|no template named) '([^']+)'/],
  ["unknown-name", /^cannot find symbol\s+symbol: +\w+ ([^\s(]+)/],
];

/** `code` is the line that the message is about. */
export function slipInMessage(message: string, code = ""): Slip | undefined {
  const [kind, pattern] = COMPLAINTS.find(([, one]) => one.test(message)) ?? [];
  const subject = pattern?.exec(message)?.slice(1).find(Boolean);
  // A compiler also expects a colon or a semicolon where something else is wrong.
  const endsBare = /[\p{L}\w)\]"+-]$/u.test(code.trimEnd().slice(-1));
  return kind && { kind: kind === "expected" && endsBare ? "missing" : kind, subject };
}
