// The checker's source in Node, with no browser and no build but the engine's.

import { register } from "node:module";
import { load } from "../../dist/minops.js";
import { goOf } from "../../src/engine/results.ts";

register("./source-hooks.js", import.meta.url);

export const fromChecker = (path) => import(`../../src/checker/${path}`);
export const go = goOf(await load());
export const { LANGUAGES } = await fromChecker("languages/index.ts");

const { Syntax } = await fromChecker("program/tree.ts");

export const codeOf = (language, source) => new Syntax(LANGUAGES[language], source);
