// What the judge may refuse in the text of a program. newer.ts finds the rest in its bytecode.

import type { Node, Syntax, Type } from "../../program/tree.ts";
import type { Note } from "../../report/report.ts";
import { outlineOf } from "./frame.ts";

const NEWER_SYNTAX: [Type, string][] = [
  ["RecordDeclaration", "record"],
  ["TextBlock", '"""'],
  ["TypePattern", "instanceof Type name"],
  ["keyword sealed", "sealed"],
];

const nameOf = (type?: Node): string | undefined => type?.child("Definition")?.text;

export function notesIn(code: Syntax): Note[] {
  const { packageLine, types, publics, isBare } = outlineOf(code);
  const note = (reason: Note["reason"], node: Node, subject?: string): Note => ({
    reason,
    line: code.lineOf(node),
    subject,
  });
  const solutions = code.root.all("MethodDeclaration").filter((method) => nameOf(method) === "solution");
  const ownerOf = (method: Node): Node | undefined => method.parent?.parent;
  const isReachable = (method: Node): boolean =>
    !isBare &&
    types.includes(ownerOf(method) as Node) &&
    nameOf(ownerOf(method)) === "Solution" &&
    !method.child("Modifiers")?.child("keyword private");
  const [stray] = solutions.some(isReachable) ? [] : solutions;
  const strayOwner = stray && !isBare && nameOf(ownerOf(stray)) !== "Solution" ? ownerOf(stray) : undefined;
  const otherPublics = publics
    .flatMap((word) => word.parent?.parent ?? [])
    .filter((type) => nameOf(type) !== "Solution");
  return [
    ...(packageLine ? [note("package", packageLine)] : []),
    ...(stray ? [note("class-name", (strayOwner ?? stray).child("Definition") ?? stray)] : []),
    ...otherPublics.filter((type) => type !== strayOwner).map((type) => note("public-class", type, nameOf(type))),
    ...NEWER_SYNTAX.flatMap(([type, subject]) => code.root.all(type).map((node) => note("newer-java", node, subject))),
  ];
}
