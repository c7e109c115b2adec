// Decodes a method's bytes into instructions (JVM specification, chapter 6).

import { type ConstantPool, Reader } from "./constant-pool.ts";
import type { Constant, Instruction } from "./model.ts";

const each = (letters: string, endings: string): string[] =>
  [...letters].flatMap((letter) => endings.split(" ").map((ending) => letter + ending));
const byType = (operations: string, letters: string): string[] =>
  operations.split(" ").flatMap((operation) => each(letters, operation));
const jumps = (start: string): string[] => "eq ne lt ge gt le".split(" ").map((test) => start + test);

/** By opcode. What follows a colon is an operand that the opcode implies. */
export const MNEMONICS = [
  ..."nop aconst_null iconst:-1 iconst:0 iconst:1 iconst:2 iconst:3 iconst:4 iconst:5 lconst:0 lconst:1".split(" "),
  ..."fconst:0 fconst:1 fconst:2 dconst:0 dconst:1 bipush sipush ldc ldc_w ldc2_w".split(" "),
  ...each("ilfda", "load"),
  ...each("ilfda", "load:0 load:1 load:2 load:3"),
  ...each("ilfdabcs", "aload"),
  ...each("ilfda", "store"),
  ...each("ilfda", "store:0 store:1 store:2 store:3"),
  ...each("ilfdabcs", "astore"),
  ..."pop pop2 dup dup_x1 dup_x2 dup2 dup2_x1 dup2_x2 swap".split(" "),
  ...byType("add sub mul div rem neg", "ilfd"),
  ...byType("shl shr ushr and or xor", "il"),
  ..."iinc i2l i2f i2d l2i l2f l2d f2i f2l f2d d2i d2l d2f i2b i2c i2s lcmp fcmpl fcmpg dcmpl dcmpg".split(" "),
  ...jumps("if"),
  ...jumps("if_icmp"),
  ..."if_acmpeq if_acmpne goto jsr ret tableswitch lookupswitch".split(" "),
  ...each("ilfda", "return"),
  ..."return getstatic putstatic getfield putfield invokevirtual invokespecial invokestatic".split(" "),
  ..."invokeinterface invokedynamic new newarray anewarray arraylength athrow checkcast instanceof".split(" "),
  ..."monitorenter monitorexit wide multianewarray ifnull ifnonnull goto_w jsr_w".split(" "),
];

type Operands = (code: Reader, pool: ConstantPool, at: number, isWide: boolean) => Partial<Instruction>;

const push = (constant: Constant): Partial<Instruction> => ({ name: "ldc", constant });

/** A switch's numbers start at a multiple of four. */
function switchOperands(code: Reader, at: number, isTable: boolean): Partial<Instruction> {
  code.skip(-code.at & 3);
  const [targets, keys]: number[][] = [[at + code.s4()], []];
  const low = isTable ? code.s4() : 1;
  for (const count = code.s4() - low + 1; keys.length < count; targets.push(at + code.s4()))
    keys.push(isTable ? low + keys.length : code.s4());
  return { name: "switch", targets, keys };
}

/** How to read the operands of each instruction that has any. The first that matches counts. */
const OPERANDS: [RegExp, Operands][] = [
  [/^bipush/, (code) => push({ kind: "I", value: code.s1() })],
  [/^sipush/, (code) => push({ kind: "I", value: code.s2() })],
  [/^ldc$/, (code, pool) => push(pool.constant(code.u1()))],
  [/^ldc/, (code, pool) => push(pool.constant(code.u2()))],
  [/^(.load|.store|ret)$/, (code, _pool, _at, isWide) => ({ number: isWide ? code.u2() : code.u1() })],
  [
    /^iinc/,
    (code, _pool, _at, isWide) =>
      isWide ? { number: code.u2(), amount: code.s2() } : { number: code.u1(), amount: code.s1() },
  ],
  [/^goto_w/, (code, _pool, at) => ({ name: "goto", targets: [at + code.s4()] })],
  [/^(if|goto)/, (code, _pool, at) => ({ targets: [at + code.s2()] })],
  [/^tableswitch/, (code, _pool, at) => switchOperands(code, at, true)],
  [/^lookupswitch/, (code, _pool, at) => switchOperands(code, at, false)],
  // Each of these two ends in two bytes that say nothing new.
  [/^invokedynamic/, (code, pool) => ({ site: pool.callSite(code.s4() >>> 16) })],
  [/^invokeinterface/, (code, pool) => ({ reference: pool.reference(code.s4() >>> 16) })],
  [/^(get|put|invoke)/, (code, pool) => ({ reference: pool.reference(code.u2()) })],
  [/^newarray/, (code) => ({ typeName: `[${"ZCFDBSIJ"[code.u1() - 4]}` })],
  [/^multianewarray/, (code, pool) => ({ typeName: pool.className(code.u2()), number: code.u1() })],
  [/^(new|anewarray|checkcast|instanceof)/, (code, pool) => ({ typeName: pool.className(code.u2()) })],
];

function impliedBy(name: string, value: number): Partial<Instruction> {
  if (!name.endsWith("const")) return { number: value };
  return push(name[0] === "l" ? { kind: "J", value: BigInt(value) } : { kind: name[0].toUpperCase() as "I", value });
}

const FORMATS = MNEMONICS.map((mnemonic): { name: string; operands?: Operands } => {
  const [name, implied] = mnemonic.split(":");
  const operands = implied ? () => impliedBy(name, Number(implied)) : OPERANDS.find(([sign]) => sign.test(name))?.[1];
  return { name, operands };
});

export function decode(bytes: Uint8Array, pool: ConstantPool): Instruction[] {
  const instructions: Instruction[] = [];
  for (const code = new Reader(bytes); code.at < bytes.length; ) {
    const { at } = code;
    const first = FORMATS[code.u1()];
    const isWide = first.name === "wide";
    const { name, operands } = isWide ? FORMATS[code.u1()] : first;
    instructions.push({ name, at, ...operands?.(code, pool, at, isWide) });
  }
  return instructions;
}
