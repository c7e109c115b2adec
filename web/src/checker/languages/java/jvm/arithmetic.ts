// The instructions that compute. In each template, $ stands for the operands in order.

import type { Writer } from "./writer.ts";

/** A shift's distance, which is an int, for a long. */
const DISTANCE = "BigInt($&63)";
const long = (template: string): string => `BigInt.asIntN(64,${template})`;
const float = (template: string): string => `Math.fround(${template})`;
const SIGNS = { add: "$+$", sub: "$-$", mul: "$*$", div: "$/$", rem: "$%$", neg: "-$" };
const BITS = { and: "($&$)", or: "($|$)", xor: "($^$)" };

const TEMPLATES: Record<string, string> = {
  ...Object.fromEntries(
    Object.entries(SIGNS).flatMap(([name, template]) => [
      [`i${name}`, `(${template}|0)`],
      [`l${name}`, long(template)],
      [`f${name}`, float(template)],
      [`d${name}`, `(${template})`],
    ]),
  ),
  ...Object.fromEntries(
    Object.entries(BITS).flatMap(([name, template]) => [..."il"].map((to) => [to + name, template])),
  ),
  imul: "Math.imul($,$)",
  ishl: "($<<$)",
  ishr: "($>>$)",
  iushr: "($>>>$|0)",
  lshl: long(`$<<${DISTANCE}`),
  lshr: `($>>${DISTANCE})`,
  lushr: long(`BigInt.asUintN(64,$)>>${DISTANCE}`),
  i2l: "BigInt($)",
  i2f: float("$"),
  i2d: "$",
  i2b: "($<<24>>24)",
  i2c: "($&65535)",
  i2s: "($<<16>>16)",
  l2i: "(Number(BigInt.asIntN(32,$))|0)",
  l2f: "longToFloat($)",
  l2d: "Number($)",
  f2i: "toInt($)",
  f2l: "toLong($)",
  f2d: "$",
  d2i: "toInt($)",
  d2l: "toLong($)",
  d2f: float("$"),
};

/** As a descriptor. */
export const TYPE_OF_LETTER: Record<string, string> = {
  i: "I",
  l: "J",
  f: "F",
  d: "D",
  a: "L",
  b: "B",
  c: "C",
  s: "S",
};

/** What a store into an array of that type keeps of an int. */
export const narrowed = (letter: string, code: string): string =>
  "bcs".includes(letter) ? TEMPLATES[`i2${letter}`].split("$").join(code) : code;

function computing(name: string, template: string): (writer: Writer) => void {
  const [first, ...pieces] = template.split("$");
  const result = TYPE_OF_LETTER[name[1] === "2" ? name[2] : name[0]];
  const divides = ["idiv", "irem", "ldiv", "lrem"].includes(name);
  return (writer) => {
    const operands = divides ? writer.popSimple(2) : writer.popAll(pieces.length);
    if (divides && !Number.parseInt(operands[1], 10)) writer.write(`if(!${operands[1]})dividedByZero();`);
    writer.push(result, first + pieces.map((piece, i) => operands[i] + piece).join(""));
  };
}

/** With NaN, no test holds, so the result is the last. */
const comparing =
  (ifUnordered: number) =>
  (writer: Writer): void => {
    const [a, b] = writer.popSimple(2);
    writer.push("I", `(${a}<${b}?-1:${a}>${b}?1:${a}===${b}?0:${ifUnordered})`);
  };

export const ARITHMETIC: Record<string, (writer: Writer) => void> = {
  ...Object.fromEntries(Object.entries(TEMPLATES).map(([name, template]) => [name, computing(name, template)])),
  lcmp: comparing(0),
  fcmpl: comparing(-1),
  fcmpg: comparing(1),
  dcmpl: comparing(-1),
  dcmpg: comparing(1),
};

const LONGS = { least: -(2n ** 63n), most: 2n ** 63n - 1n };

/** What the templates call. */
export const CONVERSIONS = {
  toInt: (value: number): number => Math.max(-(2 ** 31), Math.min(value, 2 ** 31 - 1)) | 0,
  toLong: (value: number): bigint =>
    value >= 2 ** 63 ? LONGS.most : value <= -(2 ** 63) ? LONGS.least : BigInt(Math.trunc(value) || 0),
  /** To round twice could go wrong. So the bits that a double would drop only mark that there are some. */
  longToFloat(value: bigint): number {
    const isExact = Number.isSafeInteger(Number(value)) || (value & 0x7ffn) === 0n;
    return Math.fround(Number(isExact ? value : (value & ~0x7ffn) | 0x800n));
  },
};
