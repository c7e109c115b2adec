// Runs Java's class files in two ways: on the JDK of this machine, and translated, with the library that is shipped.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { readClass } from "../../src/checker/languages/java/jvm/class-file.ts";
import { Jvm } from "../../src/checker/languages/java/jvm/machine.ts";
import { unpack } from "../../src/load/archive.ts";
import { runtimeIn } from "../../tools/command/runtimes.ts";
import { dist } from "../../tools/project.ts";
import { runtimeIds } from "../../tools/site/runtimes.ts";
import { compile, JAVAC, run } from "./commands.js";

/** The files of Java's runtime. */
export const runtimeFiles = unpack(new Uint8Array(gunzipSync(runtimeIn(dist, runtimeIds().java))).buffer);

/** A program of ../java. */
export const javaProgram = (name) => readFileSync(new URL(`../java/${name}.java`, import.meta.url), "utf8");

/** The folder that holds the classes of these sources. */
export function compiled(sources) {
  const { folder, status, printed } = compile(sources, [...JAVAC, "-nowarn", ...Object.keys(sources)]);
  assert.equal(status, 0, printed);
  return folder;
}

export const classesIn = (folder) =>
  readdirSync(folder, { recursive: true })
    .filter((file) => file.endsWith(".class"))
    .map((file) => readClass(readFileSync(join(folder, file))));

const JDK_FLAGS = ["-Dfile.encoding=UTF-8", "-Dstdout.encoding=UTF-8", "-Duser.language=en", "-Duser.country=US"];

/** What the class's `main` prints. */
export const onJdk = (folder, name) => run(folder, "java", [...JDK_FLAGS, "-XX:-OmitStackTraceInFastThrow", name]);

export function translated(folder, name) {
  let printed = "";
  const machine = new Jvm(runtimeFiles, {
    print(text) {
      printed += text;
    },
  });
  const main = machine.load(classesIn(folder)).type(name);
  try {
    main.initialise();
    main.method("main", "([Ljava/lang/String;)V").run(null);
  } catch (error) {
    const thrown = error instanceof Error ? error.stack : machine.strings.show(error, "Ljava/lang/Object;");
    printed += `${thrown} on line ${error.line}`;
  }
  return printed.trim();
}

/** A method with more than 255 locals and over 32 KB of code, for the wide forms of instructions. */
export function largeClass() {
  const names = Array.from({ length: 300 }, (_, i) => `v${i}`);
  return `class Large { static String run(int a) {
    ${names.map((name, i) => `int ${name} = a + ${100_000 + i};`).join(" ")}
    long l = a; float f = a; double d = a; String s = "s";
    while (a-- > 0) { v299 += 1000; l += a; f += a; d += a; s += a; ${"v0 = v1 * v299 + v298; ".repeat(3000)} }
    return s + v0 + l + f + d; } }`;
}
