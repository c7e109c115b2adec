// What is done to Java's source before javac has it.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { compile, folderWith, needs, run } from "../support/commands.js";
import { examples } from "../support/examples.js";
import { compiled, javaProgram, onJdk, runtimeFiles, translated } from "../support/java.js";
import { programs, unmarked } from "../support/planted.js";
import { codeOf, fromChecker } from "../support/source.js";

const { withAsciiNames, withOwnNames } = await fromChecker("languages/java/ascii-names.ts");
const { withExactFractions } = await fromChecker("languages/java/fractions.ts");
const { framed } = await fromChecker("languages/java/frame.ts");
const { lackingIn, withoutLackingImports } = await fromChecker("languages/java/lacking.ts");
const { Names } = await fromChecker("languages/java/names.ts");
const { notesIn } = await fromChecker("languages/java/notes.ts");
const { stepCalls } = await fromChecker("languages/java/steps.ts");
const { fuelled } = await fromChecker("explain/fixes/screen.ts");
const { wrapped } = await fromChecker("program/splices.ts");
const { siteCalls, sitesOf } = await fromChecker("explain/trace/sites.ts");

const support = (name) =>
  readFileSync(new URL(`../../src/checker/languages/java/support/${name}.java`, import.meta.url), "utf8");
const names = new Names(runtimeFiles, ["java/awt/Point"]);
const METHOD = "public int solution(int x, int y, int n) { return 0; }";

test("names become ASCII and come back, while comments and literals stay as they are", () => {
  const kept = `"큐 \\" 큐" + '큐' /* 큐 */ + """\n큐 "" 큐""" // 큐 "`;
  const source = `int 다음_값1 = ${kept}\n+ 𝑥;`;
  const ascii = withAsciiNames(source);
  assert.match(ascii.replace(kept, ""), /^[\s -~]+$/);
  assert.equal(withOwnNames(ascii), source);
  assert.equal(withAsciiNames("int \\ud050, a\u200bb;"), withAsciiNames("int 큐, ab;"));
});

test("a fraction keeps its type and every bit, and stays a constant", needs("javac"), () => {
  const fractions = `0.1 .5 1. 1e9 1E-7 1_000.2_5 3d 4.9e-324 1.7976931348623157e308 2.2250738585072011e-308 0.0 0.1f 7F
    1.4e-45f 3.4028235e38f 0x1p3 0x1.8p-2 0X.fP1f 0x1.fffffffffffffp1023`.split(/\s+/);
  const others = ["0x1f", "0xeL", "017", '"1.5"', "e1.length"];
  const source = `class Main { static final double HALF = 0.5; static int[] e1 = {};
    public static void main(String[] a) { switch (1) { case (int) (HALF * 2): case (int) (2 * 0.0 - 0.0): }
    ${[...fractions, ...others].map((one) => `System.out.println(-0 + "" + ${one});`).join("\n")} } }`;
  const rewritten = withExactFractions(source);
  for (const one of others) assert.ok(rewritten.includes(`${one})`));
  assert.deepEqual(rewritten.match(/[\d.][.ep]\d+/gi), ["0.0", "0.0", "0.0", "1.5"]);
  assert.equal(onJdk(compiled({ "Main.java": rewritten }), "Main"), onJdk(compiled({ "Main.java": source }), "Main"));
  assert.equal(withExactFractions("1e999 + 1e-999 + 1.2.3"), "1e999 + 1e-999 + 1.2.3");
});

test("an import of what the runtime lacks is dropped, and a misspelt one is kept", () => {
  const lacking = ["java.sql.Array", "javax.swing.*", "static java.time.DayOfWeek.*", "java.util.concurrent.locks.*"];
  const kept = ["java.util.*", "java.util.Map.Entry", "java.awt.*", "java.utill.*", "java.util.Queu", "java.sql.Aray"];
  for (const name of lacking) assert.equal(withoutLackingImports(`import ${name};\n;`, names), "\n;");
  for (const name of kept) assert.equal(withoutLackingImports(`import ${name};`, names), `import ${name};`);
});

test("an unknown name is our lack only where Java 14 would know it", () => {
  const unknown = (symbol, source) => lackingIn(`cannot find symbol\n  symbol:   ${symbol}`, source, names);
  assert.equal(unknown("class Color", "import java.awt.*;"), "java.awt.Color");
  assert.equal(unknown("variable MONDAY", "import static java.time.DayOfWeek.*;"), "java.time.DayOfWeek");
  assert.equal(unknown("class Color", "import java.util.*;"), undefined);
  assert.equal(unknown("variable count", "import java.sql.Array;"), undefined);
  assert.equal(lackingIn("package javax.swing does not exist", "", names), "javax.swing");
  assert.equal(lackingIn("package system does not exist", "", names), undefined);
});

test("nested type arguments are read as a declaration, and a shift as a shift", () => {
  const [first, second, third] = codeOf(
    "java",
    `int solution(int x, int y, int n) {
      Queue<List<Integer>> a = null; Map<Integer, Map<Long, List<int[]>>> b = null; return x < y >> 1 ? 0 : 1; }`,
  ).solution.body.statements;
  assert.deepEqual([first.kind, second.kind], ["declaration", "declaration"]);
  assert.equal(third.all("binary")[1].text, "y >> 1");
});

test("notes point at what the judge would refuse", () => {
  const notes = (source) => notesIn(codeOf("java", source)).map(({ reason, line }) => `${reason} ${line}`);
  assert.deepEqual(notes(`public class Solution { ${METHOD} static class Node {} }\nclass Main {}`), []);
  assert.deepEqual(notes(`package a;\n\npublic class Main {\n${METHOD} }`), ["package 1", "class-name 3"]);
  assert.deepEqual(notes(`class Solution { ${METHOD} }\npublic class Main {}`), ["public-class 2"]);
  assert.deepEqual(notes(`class Main {\nclass Solution {\n${METHOD} } }`), ["class-name 3"]);
  assert.deepEqual(notes(`class Solution {\n${METHOD.replace("public", "private")} }`), ["class-name 2"]);
  assert.deepEqual(notes(`import java.util.*;\n${METHOD}`), ["class-name 2"]);
  assert.deepEqual(notes(`class Solution { ${METHOD}\nrecord Pair(int a) {} }`), ["newer-java 2"]);
});

test("a member has a note just where javac refuses it for Java 14", needs("javac"), () => {
  const members = [
    ...`static int a = 0; | static final int A = 1 << 9, B = A + 1; | static final String S = "a"; | int a; | enum E {}
      | static final int[] A = {}; | static final int A = Math.abs(1); | static void f() {} | static {} | class C {}
      | static class C {} | interface I {} | static final Integer A = 1;`
      .split("|")
      .flatMap((member) => [
        `class N {\n${member.trim()} }`,
        `static class N {\n${member.trim()} }`,
        `void g() { class N {\n${member.trim()} } }`,
        `Object o = new Object() {\n${member.trim()} };`,
        `interface J { class N {\n${member.trim()} } }`,
        `enum F { V; class N {\n${member.trim()} } }`,
      ]),
    ...["enum E {}", "interface I {}", "class C {}", "int _ = 1;", "for (int _ : new int[1]) {}", "int _a;"]
      .concat("java.util.List.of(1).forEach(_ -> {});", "try {} catch (Error _) {}")
      .map((statement) => `void g() {\n${statement} }`),
  ];
  const sources = members.map((member, i) => `package p${i}; class Solution { ${METHOD} ${member} }`);
  // javac reports a stage's errors at a time, and a name is refused in the first.
  const refused = [true, false].flatMap((isNamed) => {
    const files = sources.flatMap((one, i) => (/\b_\b/.test(one) === isNamed ? [[`S${i}.java`, one]] : []));
    const flags = ["--release", "14", "-Xmaxerrs", "999", "-XDshould-stop.ifError=FLOW", "-d", "."];
    const { printed } = compile(Object.fromEntries(files), ["javac", ...flags, ...files.map(([name]) => name)]);
    return Array.from(printed.matchAll(/^S(\d+)\.java:(\d+): error/gm), ([, i, line]) => `${line}: ${members[i]}`);
  });
  const noted = sources.flatMap((source, i) =>
    notesIn(codeOf("java", source)).flatMap(({ reason, line }) =>
      reason === "package" ? [] : `${line}: ${members[i]}`,
    ),
  );
  assert.deepEqual(new Set(noted), new Set(refused));
});

test("the calls of a trace and of fuel compile wherever they go, and move no line", needs("javac"), () => {
  const sources = [
    ...["Instructions", "Library", "Scopes"].map((name) => javaProgram(name).replace("Large.run(3)", "0")),
    ...examples.filter(({ language }) => language === "java").map(({ source }) => source),
    ...programs.filter(({ language }) => language === "java").map(({ marked }) => unmarked(marked)),
  ];
  const forms = sources.flatMap((source, i) => {
    const code = codeOf("java", source);
    // The first two use the language as no solution does, so they get only the steps.
    const traced = wrapped(source, [...stepCalls(code), ...(i < 2 ? [] : siteCalls(code, sitesOf(code)))]);
    assert.equal(traced.split("\n").length, source.split("\n").length);
    assert.match(traced, /minopsStep/);
    return i < 2 ? [traced] : [traced, fuelled(code)];
  });
  const files = forms.map((form, i) => [`v${i}/Solution.java`, framed(form, `v${i}`)]);
  compiled({ ...Object.fromEntries(files), "Watch.java": support("Watch") });
});

test("our Point has the members and the results of java.awt's", needs("javac"), () => {
  const main = `public class Main { public static void main(String[] a) {
    var seen = new java.util.HashSet<Point>();
    for (int i = -9; i < 30; i++) seen.add(new Point(i * i, 7 - i));
    var one = new Point(); one.translate(3, 4); one.setLocation(one.getX() + 0.5, -2.5);
    System.out.println((seen + " " + one.distance(1, 1) + one.distanceSq(new Point(one)) + one.equals(one.clone())
      + one.getLocation().hashCode()).replace("java.awt.", "")); } }`;
  const ours = compiled({ "Main.java": main, "Point.java": support("Point").replace("package java.awt;", "") });
  assert.equal(translated(ours, "Main"), onJdk(compiled({ "Main.java": `import java.awt.Point; ${main}` }), "Main"));
  const members = (...classes) =>
    new Set(
      run(ours, "javap", ["-public", ...classes])
        .replace(/java\.awt\.(geom\.)?|2D|abstract /g, "")
        .match(/^ .*/gm),
    );
  assert.deepEqual(members("Point"), members("java.awt.Point", "java.awt.geom.Point2D"));
});

test("the classes that are compiled beside a program have no warnings", needs("javac"), () => {
  const files = ["Watch", "Point", "List"].map((name) => [`${name}.java`, support(name).replace("java.awt;", "awt;")]);
  run(folderWith(Object.fromEntries(files)), "javac", [
    "-Xlint:all",
    "-Werror",
    "-d",
    ".",
    ...files.map(([name]) => name),
  ]);
});
