// What each instruction writes. The functions that the written code calls are in operations.ts.

import { ARITHMETIC, narrowed, TYPE_OF_LETTER } from "./arithmetic.ts";
import { descriptorOf, nameIn } from "./descriptors.ts";
import { literal, MEMBERS, notNull } from "./members.ts";
import type { Constant, Instruction } from "./model.ts";
import type { Writer } from "./writer.ts";

export type Translation = (writer: Writer, instruction: Required<Instruction>) => void;

const TESTS = { eq: "===", ne: "!==", lt: "<", ge: ">=", gt: ">", le: "<=" };
const ARRAY_NAMES: Record<string, string> = { a: "object", b: "byte/boolean" };

const arrayName = (letter: string): string => ARRAY_NAMES[letter] ?? nameIn(TYPE_OF_LETTER[letter]);

function forTypes(
  letters: string,
  ending: string,
  translation: (letter: string) => Translation,
): [string, Translation][] {
  return [...letters].map((letter) => [letter + ending, translation(letter)]);
}

/** Without `other`, it compares two operands. */
const branching =
  (sign: string, other?: string): Translation =>
  (writer, { targets: [target] }) => {
    const [right, left] = [other ?? writer.pop(), writer.pop()];
    const jump = writer.jump(target);
    writer.write(`if(${left}${sign}${right})${jump}`);
  };

const loadingCell =
  (letter: string): Translation =>
  (writer) => {
    const [array, index] = writer.popSimple(2);
    notNull(writer, array, () => `Cannot load from ${arrayName(letter)} array`);
    const value = writer.saved(`${array}.cells[${index}]`);
    writer.write(`if(${value}===undefined)outOfBounds(${array},${index});`);
    writer.push(TYPE_OF_LETTER[letter], value);
  };

const storingCell =
  (letter: string): Translation =>
  (writer) => {
    const [array, index, value] = writer.popSimple(3);
    notNull(writer, array, () => `Cannot store to ${arrayName(letter)} array`);
    writer.write(`if(${index}>>>0>=${array}.cells.length)outOfBounds(${array},${index});`);
    if (letter === "a" && value !== "null") {
      const [element, any] = [`${array}.type.element`, writer.bind(writer.typeNamed("java/lang/Object"))];
      writer.write(
        `if(${element}!==${any}&&${value}!==null&&${value}.type!==${element})checkStore(${array},${value});`,
      );
    }
    writer.write(`${array}.cells[${index}]=${narrowed(letter, value)};`);
  };

function pushConstant(writer: Writer, constant: Constant): void {
  const { loader } = writer.method.owner;
  // A class's mirror is made anew when its program is.
  if (constant.kind === "class") writer.evaluate("L", `${writer.bind(loader.type(constant.value))}.mirror`);
  else writer.push(constant.kind, literal(writer, loader.machine.valueOf(constant)));
}

function makeArray(writer: Writer, typeName: string): void {
  const type = writer.typeNamed(typeName);
  writer.evaluate("L", `${writer.bind(type.loader.machine.arrays.makerOf(type))}(${writer.pop()})`);
}

const shuffling =
  (count: number, order: number[]): Translation =>
  (writer) =>
    writer.shuffle(count, order);

/** There is one thread, so a lock only needs its object. */
const locking: Translation = (writer) => writer.write(`if(${writer.pop()}===null)nullPointer();`);

export const INSTRUCTIONS: Record<string, Translation | undefined> = {
  ...ARITHMETIC,
  ...MEMBERS,
  ...Object.fromEntries([
    ...forTypes(
      "ilfda",
      "load",
      (letter) =>
        (writer, { number }) =>
          writer.push(TYPE_OF_LETTER[letter], `l${number}`),
    ),
    ...forTypes(
      "ilfda",
      "store",
      () =>
        (writer, { number }) =>
          writer.assign(number, writer.pop()),
    ),
    ...forTypes("ilfda", "return", () => (writer) => writer.end(`return ${writer.pop()};`)),
    ...forTypes("ilfdabcs", "aload", loadingCell),
    ...forTypes("ilfdabcs", "astore", storingCell),
    ...Object.entries(TESTS).flatMap(([test, sign]) => [
      [`if${test}`, branching(sign, "0")],
      [`if_icmp${test}`, branching(sign)],
    ]),
  ]),
  if_acmpeq: branching("==="),
  if_acmpne: branching("!=="),
  ifnull: branching("===", "null"),
  ifnonnull: branching("!==", "null"),
  goto: (writer, { targets: [target] }) => writer.end(writer.jump(target)),
  switch(writer, { targets: [otherwise, ...targets], keys }) {
    const value = writer.pop();
    const cases = keys.map((key, i) => (targets[i] === otherwise ? "" : `case ${key}:${writer.jump(targets[i])}`));
    writer.end(`switch(${value}){${cases.join("")}default:${writer.jump(otherwise)}}`);
  },
  return: (writer) => writer.end("return;"),
  athrow: (writer) => writer.end(`throw ${writer.pop()}??nullPointer();`),

  nop() {},
  aconst_null: (writer) => writer.push("L", "null"),
  ldc: (writer, { constant }) => pushConstant(writer, constant),
  iinc: (writer, { number, amount }) => writer.assign(number, `l${number}+(${amount})|0`),
  pop: shuffling(1, []),
  pop2: shuffling(2, []),
  dup: shuffling(1, [0, 0]),
  dup_x1: shuffling(2, [1, 0, 1]),
  dup_x2: shuffling(3, [2, 0, 1, 2]),
  dup2: shuffling(2, [0, 1, 0, 1]),
  dup2_x1: shuffling(3, [1, 2, 0, 1, 2]),
  dup2_x2: shuffling(4, [2, 3, 0, 1, 2, 3]),
  swap: shuffling(2, [1, 0]),
  monitorenter: locking,
  monitorexit: locking,

  newarray: (writer, { typeName }) => makeArray(writer, typeName),
  anewarray: (writer, { typeName }) => makeArray(writer, `[${descriptorOf(typeName)}`),
  multianewarray: (writer, { typeName, number }) =>
    writer.evaluate("L", `makeArrays(${writer.bind(writer.typeNamed(typeName))},[${writer.popAll(number)}])`),
  arraylength(writer) {
    const array = writer.pop();
    notNull(writer, array, () => "Cannot read the array length");
    writer.evaluate("I", `${array}.cells.length`);
  },
  checkcast(writer, { typeName }) {
    const [value, type] = [writer.pop(), writer.bind(writer.typeNamed(typeName))];
    writer.write(`if(${value}!==null&&${value}.type!==${type})checkCast(${value},${type});`);
    writer.push("L", value);
  },
  instanceof(writer, { typeName }) {
    const [value, type] = [writer.pop(), writer.bind(writer.typeNamed(typeName))];
    writer.evaluate("I", `${value}!==null&&(${value}.type===${type}||${value}.type.isA(${type}))?1:0`);
  },
};
