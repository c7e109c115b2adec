// Writes the tables of web/runtimes/java/names/, from the signatures of older releases that a JDK keeps in ct.sym.
// Give it a JDK of version 15 or later: node --import tsx web/tools/java-names.ts JDK/lib/ct.sym

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { unzipSync } from "fflate";
import { libraryClasses } from "../runtimes/java/files.ts";
import { readClass } from "../src/checker/languages/java/jvm/class-file.ts";
import { ACCESS, type ClassModel, type Member } from "../src/checker/languages/java/jvm/model.ts";
import { memberKey } from "../src/checker/languages/java/names.ts";
import { COLUMNS } from "./lint/width.ts";
import { root } from "./project.ts";

/** A folder of ct.sym is named by the releases that share its files, each as one digit. */
const JAVA_14 = /^\w*E\w*\/.*\.sig$/;

const modelsIn = (files: Record<string, Uint8Array>): ClassModel[] =>
  Object.values(files).map((file) => readClass(file));
const isOpen = ({ access }: ClassModel | Member): boolean =>
  (access & (ACCESS.public | ACCESS.protected)) !== 0 && !(access & ACCESS.synthetic);

/** Each line starts with its heading, and has as many of that heading's words as fit. */
function write(file: string, rows: [heading: string, words: string[]][]): void {
  const lines = rows.sort().flatMap(([heading, words]) => {
    const own = [heading];
    for (const word of [...new Set(words)].sort())
      if (own[own.length - 1].length + word.length < COLUMNS) own[own.length - 1] += ` ${word}`;
      else own.push(`${heading} ${word}`);
    return own.filter((line) => line !== heading);
  });
  writeFileSync(join(root, "web", "runtimes", "java", "names", file), `${lines.join("\n")}\n`);
}

const signatures = unzipSync(readFileSync(process.argv[2]), { filter: ({ name }) => JAVA_14.test(name) });
const older = new Map(modelsIn(signatures).map((model) => [model.name, model]));

const packages = new Map<string, string[]>();
for (const { name } of [...older.values()].filter((model) => isOpen(model) && !model.name.includes("$"))) {
  const [, folder, simple] = /(.*)\/(.*)/.exec(name) as RegExpExecArray;
  packages.set(folder, [...(packages.get(folder) ?? []), simple]);
}
write("classes.txt", [...packages]);

/** With those that it inherits. */
function membersIn14(name?: string): string[] {
  const { fields = [], methods = [], superName, interfaces = [] } = older.get(name ?? "") ?? {};
  const inherited = [superName ?? [], interfaces].flat().flatMap(membersIn14);
  return [...[...fields, ...methods].map(memberKey), ...inherited];
}

const shipped = modelsIn(await libraryClasses()).filter((model) => isOpen(model) && model.name.startsWith("java/"));
write(
  "newer.txt",
  shipped.map(({ name, fields, methods }) => {
    const known = new Set(membersIn14(name));
    const newer = [...fields, ...methods].filter(isOpen).map(memberKey);
    return [name, older.has(name) ? newer.filter((key) => !known.has(key)) : ["*"]];
  }),
);
