// Makes a file that javac takes out of Java as learners paste it. Every line keeps its number.

import { after, applied, before, blank, type Code, wrap, wrapped } from "../../program/index.ts";
import { Parsed, type Syntax } from "../syntax.ts";
import { grammar } from "./lowering.ts";

export interface Outline {
  packageLine?: Syntax;
  /** What follows the package and the imports. */
  own: Syntax[];
  types: Syntax[];
  /** Its methods stand in no class. */
  isBare: boolean;
  /** The word `public` of each of the types that has it. */
  publics: Syntax[];
}

export function outlineOf({ root }: Parsed): Outline {
  const own = root.children.filter((node) => !node.is("PackageDeclaration", "ImportDeclaration", "⚠"));
  const types = own.filter(({ kind }) => /^(Class|Interface|Enum|Record)Declaration$/.test(kind));
  const isBare = own.some((node) => node.is("MethodDeclaration")) || types.length === 0;
  const publics = isBare ? [] : types.flatMap((node) => node.child("Modifiers")?.child("public") ?? []);
  return { packageLine: root.child("PackageDeclaration"), own, types, isBare, publics };
}

/** No class is public, so the file's name does not matter. With `packageName`, it leaves its own package for that. */
export function framed(source: string, packageName?: string): string {
  const { packageLine, own, isBare, publics } = outlineOf(new Parsed(grammar, source));
  const watching = /\bminops[A-Z]/.test(source) ? "import static minops.Watch.*; " : "";
  const opening = packageName ? `package ${packageName}; ${watching}` : watching;
  const heading = packageLine && (packageName ? blank(source, packageLine, opening) : after(packageLine, opening));
  const splices = [
    heading ?? before({ from: 0, to: 0 }, opening),
    ...(isBare ? [before(own[0] ?? { from: source.length, to: 0 }, "class Solution { ")] : []),
    ...publics.map((node) => blank(source, node)),
  ];
  return applied(source, splices) + (isBare ? "\n}" : "");
}

/** This javac crashes as it works out a constant such as 1 / 0. So no divisor that could do that stays a constant. */
export function withVariableDivisors(code: Code): string {
  const divisors = code.binaries("/", "%").flatMap(({ right }) => (right.number > 0 ? [] : right));
  const wraps = divisors.map((divisor) => wrap(divisor, "(", " * java.lang.Integer.signum(1))"));
  return wrapped(code.source, wraps);
}
