import { parse } from "acorn";
import { transform } from "sucrase";
import { isTooLarge, languageOfSource, tidy } from "../source.ts";
import { Unusable } from "./types.ts";

/** Returns a plain script with the same line numbers, without running anything. */
export function compile(pasted: string): string {
  if (isTooLarge(pasted))
    throw new Unusable({ verdict: "invalid", invalid: "too-large", message: "The source is over 256 KB." });
  const source = tidy(pasted);
  try {
    return verified(source);
  } catch {
    // TypeScript or a module, perhaps. Plain JavaScript goes first because a < b > (c) means something else there.
  }
  try {
    const { code } = transform(source, { transforms: ["typescript", "imports"], disableESTransforms: true });
    // The judge runs sloppy scripts, and that transform adds strict mode.
    return verified(code.replace('"use strict";', ""));
  } catch (error) {
    const language = languageOfSource(source);
    if (language !== "javascript") {
      throw new Unusable({ verdict: "invalid", invalid: language, message: "This is not JavaScript or TypeScript." });
    }
    const { message, loc } = error as Error & { loc?: { line: number } };
    throw new Unusable({
      verdict: "invalid",
      invalid: "syntax",
      message: message.replace(/ \(\d+:\d+\)$/, ""),
      line: loc?.line,
    });
  }
}

function verified(script: string): string {
  parse(script, { ecmaVersion: "latest" });
  return script;
}
