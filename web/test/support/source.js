// The checker's source in Node, with no browser and no build but the engine's.

import { register } from "node:module";
import { load } from "../../dist/minops.js";
import { goOf } from "../../src/engine/results.ts";

register("./source-hooks.js", import.meta.url);

export const fromChecker = (path) => import(`../../src/checker/${path}`);
export const go = goOf(await load());
export const { LANGUAGES } = await fromChecker("languages/index.ts");

const { Code } = await fromChecker("program/code.ts");

export const codeOf = (language, source) => new Code(LANGUAGES[language], source);

const { Parsed } = await fromChecker("languages/syntax.ts");
const { grammar } = await fromChecker("languages/java/lowering.ts");

/** With the parser's own tree, as Java's toolchain reads it. */
export const parsedJava = (source) => new Parsed(grammar, source);
