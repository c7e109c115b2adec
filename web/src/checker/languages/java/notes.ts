// What the judge may refuse in the text of a program. newer.ts finds the rest in its bytecode.

import { type Code, isConstant, type Node } from "../../program/index.ts";
import type { Note } from "../../report/index.ts";
import { Parsed, type Syntax } from "../syntax.ts";
import { outlineOf } from "./frame.ts";
import { grammar } from "./lowering.ts";

const NEWER = { RecordDeclaration: "record", TextBlock: '"""', TypePattern: "instanceof Type name", sealed: "sealed" };

const nameOf = (type?: Syntax): string | undefined => type?.child("Definition")?.text;

const has = (member: Syntax | undefined, modifier: string): boolean => !!member?.child("Modifiers")?.child(modifier);
const STATIC_TYPES = ["EnumDeclaration", "InterfaceDeclaration"];

/** A class that is local, has no name, or belongs to an object of another. */
const isInner = (type?: Syntax): boolean =>
  !!type?.is("ObjectCreationExpression") ||
  (!!type?.is("ClassDeclaration") &&
    !!type.parent?.is("Block", "ClassBody", "EnumBodyDeclarations") &&
    !has(type, "static"));

const namesConstant = (declarator: Node): boolean => isConstant(declarator.children[0] ?? declarator);

/** Before Java 16 nothing in a method could be static, and in an inner class only a constant. */
function lateStatics({ root }: Parsed, code: Code): Syntax[] {
  const constants = code.all("declaration").filter(({ declarators }) => declarators.every(namesConstant));
  const isFixed = ({ from }: Syntax): boolean => constants.some((one) => one.from === from);
  const members = root.all("ClassBody").flatMap(({ parent, children }) => (isInner(parent) ? children : []));
  return [
    ...members.filter((one) => one.is("StaticInitializer", ...STATIC_TYPES) || (has(one, "static") && !isFixed(one))),
    ...root.all(...STATIC_TYPES).filter(({ parent }) => parent?.is("Block", "ConstructorBody")),
  ];
}

export function notesIn(code: Code): Note[] {
  const parsed = new Parsed(grammar, code.source);
  const { packageLine, types, publics, isBare } = outlineOf(parsed);
  const note = (reason: Note["reason"], at: Syntax, subject?: string): Note => ({
    reason,
    line: code.lineOf(at),
    subject,
  });
  const solutions = parsed.root.all("MethodDeclaration").filter((method) => nameOf(method) === "solution");
  const ownerOf = (method: Syntax): Syntax | undefined => method.parent?.parent;
  const isReachable = (method: Syntax): boolean =>
    !isBare &&
    types.includes(ownerOf(method) as Syntax) &&
    nameOf(ownerOf(method)) === "Solution" &&
    !has(method, "private");
  const [stray] = solutions.some(isReachable) ? [] : solutions;
  const strayOwner = stray && !isBare && nameOf(ownerOf(stray)) !== "Solution" ? ownerOf(stray) : undefined;
  const publicTypes = publics.flatMap((word) => word.parent?.parent ?? []);
  const otherPublics = publicTypes.filter((type) => nameOf(type) !== "Solution" && type !== strayOwner);
  return [
    ...(packageLine ? [note("package", packageLine)] : []),
    ...(stray ? [note("class-name", (strayOwner ?? stray).child("Definition") ?? stray)] : []),
    ...otherPublics.map((type) => note("public-class", type, nameOf(type))),
    ...lateStatics(parsed, code).map((one) => note("newer-java", one, one.text.split(/[{=;(]/)[0].trim())),
    ...parsed.root.all("Definition").flatMap((one) => (one.text === "_" ? note("newer-java", one, "_") : [])),
    ...Object.entries(NEWER).flatMap(([kind, text]) =>
      parsed.root.all(kind).map((one) => note("newer-java", one, text)),
    ),
  ];
}
