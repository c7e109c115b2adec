// Reads the programs in ../corpus. Its README has their format.

import { readdirSync, readFileSync } from "node:fs";
import { LANGUAGE_OF } from "./programs.js";

const corpus = new URL("../corpus/", import.meta.url);
const FACT = /^(?:\/\/|#) (verdict|approach|also|input|got|error|notes|by|finding|cause): (.*)\n/gm;
const MARK = / (\/\/|#)!$/gm;

const read = (file) => readFileSync(new URL(file, corpus), "utf8");
const files = readdirSync(corpus, { recursive: true }).map((file) => file.replaceAll("\\", "/"));

function exampleIn(file) {
  const [, folder, extension] = /^(.*)\/.*\.(.*)$/.exec(file);
  const facts = Object.fromEntries(Array.from(read(file).matchAll(FACT), ([, name, value]) => [name, value]));
  const marked = read(file).replace(FACT, "");
  const golden = file.replace(/\.\w+$/, ".fixed$&");
  return {
    ...facts,
    file,
    language: LANGUAGE_OF[extension],
    causes: [folder, facts.also ?? []].flat().filter((id) => id !== "right" && id !== "none"),
    input: facts.input?.split(", ").map(Number),
    lines: marked.split("\n").flatMap((line, i) => (line.match(MARK) ? i + 1 : [])),
    source: marked.replace(MARK, ""),
    fix: files.includes(golden) ? read(golden) : undefined,
  };
}

export const examples = files
  .filter((file) => /\/[^.]+\.\w+$/.test(file))
  .sort()
  .map(exampleIn);

/** The source of the first whose file has that in its name. */
export const example = (name) => examples.find(({ file }) => file.includes(name)).source;
