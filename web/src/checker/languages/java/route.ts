import { ascii } from "../../../language/ascii.ts";
import { fill } from "../../source/template.ts";
import { applied, before, blank, replace } from "../../syntax/edits.ts";
import { Syntax } from "../../syntax/tree.ts";
import type { Route } from "../language.ts";
import { outlineOf } from "./frame.ts";
import { grammar } from "./grammar.ts";
import program from "./MinopsTest.java?text";

/** `java File.java` starts the first class of the file. */
const STARTER = "class MinopsTest { public static void main(java.lang.String[] arguments) { MinopsRun.alone(); } } ";

export const route: Route = {
  file: "MinopsTest.java",
  command: () => "java MinopsTest.java",
  // The learner's classes stay on their lines, but give way to ours: in no package, none public, none named Solution.
  testProgram(solution, blanks) {
    const syntax = new Syntax(grammar, solution);
    const { root } = syntax;
    const { own, types, isBare, publics } = outlineOf(syntax);
    const clashes = root.all("Definition", "TypeName", "Identifier").filter(({ text }) => text === "Solution");
    const edits = [
      ...[...root.all("PackageDeclaration"), ...publics].map((node) => blank(node)),
      before(own[0] ?? { from: solution.length, to: 0 }, STARTER + (isBare ? "class YourSolution { " : "")),
      ...clashes.map((node) => replace(node, "YourSolution")),
    ];
    const names = isBare ? ["Solution"] : types.map((node) => node.child("Definition")?.text ?? "");
    const SOURCE = applied(solution, edits) + (isBare ? "\n}" : "");
    const CLASSES = names.map((name) => (name === "Solution" ? "YourSolution" : name)).join();
    // Windows reads Java source in its own code page, so Korean goes in as escapes.
    return ascii(fill(program, { ...blanks, SOURCE, CLASSES }));
  },
  errors: {
    ArrayIndexOutOfBoundsException: "out-of-range",
    StackOverflowError: "recursion",
    OutOfMemoryError: "memory",
    Over256MBOfMemory: "memory",
  },
};
