// What the judge may refuse in the text of a program. newer.ts finds the rest in its bytecode.

import { lineAt } from "../../program/index.ts";
import type { Note } from "../../report/index.ts";
import type { Parsed, Syntax } from "../syntax.ts";
import { outlineOf } from "./frame.ts";

const NEWER = { RecordDeclaration: "record", TextBlock: '"""', TypePattern: "instanceof Type name", sealed: "sealed" };

const nameOf = (type?: Syntax): string | undefined => type?.child("Definition")?.text;

export function notesIn(code: Parsed): Note[] {
  const lineOf = ({ from }: Syntax): number => lineAt(code.source, from);
  const { packageLine, types, publics, isBare } = outlineOf(code);
  const note = (reason: Note["reason"], at: Syntax, subject?: string): Note => ({ reason, line: lineOf(at), subject });
  const solutions = code.root.all("MethodDeclaration").filter((method) => nameOf(method) === "solution");
  const ownerOf = (method: Syntax): Syntax | undefined => method.parent?.parent;
  const isReachable = (method: Syntax): boolean =>
    !isBare &&
    types.includes(ownerOf(method) as Syntax) &&
    nameOf(ownerOf(method)) === "Solution" &&
    !method.child("Modifiers")?.child("private");
  const [stray] = solutions.some(isReachable) ? [] : solutions;
  const strayOwner = stray && !isBare && nameOf(ownerOf(stray)) !== "Solution" ? ownerOf(stray) : undefined;
  const publicTypes = publics.flatMap((word) => word.parent?.parent ?? []);
  const otherPublics = publicTypes.filter((type) => nameOf(type) !== "Solution" && type !== strayOwner);
  return [
    ...(packageLine ? [note("package", packageLine)] : []),
    ...(stray ? [note("class-name", (strayOwner ?? stray).child("Definition") ?? stray)] : []),
    ...otherPublics.map((type) => note("public-class", type, nameOf(type))),
    ...Object.entries(NEWER).flatMap(([kind, text]) => code.root.all(kind).map((one) => note("newer-java", one, text))),
  ];
}
